import type { AuditEvent } from "@priorwork/domain/audit";
import { id, inProject } from "@priorwork/domain/records";
import { z } from "zod";
import { administrator, command, done, found, member, type Scope } from "../use-case";
import { closeLink, readOpenInvitations } from "./links";

export async function revoke(
  scope: Scope,
  { id, email }: { id: string; email: string },
): Promise<AuditEvent> {
  await closeLink(scope, id);
  return { type: "invitation.revoked", invitationId: id, email };
}

async function revokeById(scope: Scope, projectId: string | null, invitationId: string) {
  const invitation = (await readOpenInvitations(scope, projectId)).find(({ id }) => id === invitationId);
  return done(undefined, await revoke(scope, found(invitation, "open invitation")));
}

export const revokeAccountInvitation = command({
  input: z.object({ invitationId: id }),
  allow: administrator,
  run: (scope, { invitationId }) => revokeById(scope, null, invitationId),
});

export const revokeMemberInvitation = command({
  input: inProject.extend({ invitationId: id }),
  allow: member("manageMembers"),
  run: (scope, { invitationId }) => revokeById(scope, scope.projectId, invitationId),
});
