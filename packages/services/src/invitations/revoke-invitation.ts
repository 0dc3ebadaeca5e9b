import type { AuditEvent } from "@priorwork/domain/audit";
import { id, inProject } from "@priorwork/domain/records";
import { z } from "zod";
import { administrator, command, done, found, member, type Scope } from "../use-case";
import { closeLink, type InvitationFilter, readOpenInvitations } from "./links";

export async function revokeInvitations(scope: Scope, filter: InvitationFilter): Promise<AuditEvent[]> {
  const invitations = await readOpenInvitations(scope, filter);
  for (const { id } of invitations) await closeLink(scope, id);
  return invitations.map(({ id, email }) => ({ type: "invitation.revoked", invitationId: id, email }));
}

async function revokeOne(scope: Scope, projectId: string | null, id: string) {
  const [event] = await revokeInvitations(scope, { projectId, id });
  return done(undefined, found(event, "open invitation"));
}

export const revokeAccountInvitation = command({
  input: z.object({ invitationId: id }),
  allow: administrator,
  run: (scope, { invitationId }) => revokeOne(scope, null, invitationId),
});

export const revokeMemberInvitation = command({
  input: inProject.extend({ invitationId: id }),
  allow: member("manageMembers"),
  run: (scope, { invitationId }) => revokeOne(scope, scope.projectId, invitationId),
});
