import type { Role } from "@priorwork/domain/access";
import { acceptInvitationInput, linkInput } from "@priorwork/domain/records";
import { createAccount } from "../accounts/create-account";
import { lockChain } from "../audit/chain";
import { recordUnblinding, roleWouldUnblind } from "../cuts/blinding";
import {
  anyone,
  type Attributed,
  command,
  conflict,
  doneIfAny,
  forbidden,
  found,
  invalidField,
  query,
  type Scope,
} from "../use-case";
import { closeLink, openLink } from "./links";
import { revokeInvitations } from "./revoke-invitation";

export async function openInvitation(scope: Scope, token: string) {
  const link = await openLink(scope, "join", token);
  const email = found(link.email, "invitation");
  return { ...link, email, hasAccount: (await scope.tx.user.count({ where: { email } })) > 0 };
}

export const previewInvitation = query({
  input: linkInput,
  allow: anyone,
  async run(scope, { token }) {
    const { email, hasAccount, role, project, author, expiresAt } = await openInvitation(scope, token);
    const signedInAs = scope.actor?.email ?? null;
    return {
      email,
      hasAccount,
      signedInAs,
      role,
      projectName: project?.name ?? null,
      invitedBy: author?.name ?? "",
      expiresAt,
    };
  },
});

type Invitation = { id: string; email: string; confirmsUnblinding: boolean };

async function join(
  scope: Scope & { projectId: string },
  actor: Attributed["actor"],
  role: Role,
  invitation: Invitation,
): Promise<Attributed[]> {
  const { tx, projectId } = scope;
  const unblinds = await roleWouldUnblind(scope, invitation.email, role);
  if (unblinds && !invitation.confirmsUnblinding) {
    throw conflict(
      "You have had access to sealed outcomes, so this role would unblind the project. Ask a lead for a new invitation.",
    );
  }
  await tx.membership.create({ data: { projectId, userId: actor.id, role } });
  return [
    { type: "member.joined", userId: actor.id, name: actor.name, role, invitationId: invitation.id } as const,
    ...(unblinds ? [await recordUnblinding({ ...scope, actor }, "custodianRole")] : []),
  ].map((event) => ({ event, actor, chain: projectId }));
}

/** `account` is for someone who has none yet. */
export async function accept(scope: Scope, token: string, account?: { name: string; password?: string }) {
  // The invitation is read again under its project's lock, in case a lead has just revoked it.
  const { projectId } = await openLink(scope, "join", token);
  if (projectId) await lockChain(scope.tx, projectId);
  const invitation = await openInvitation(scope, token);
  const { email, role } = invitation;

  await closeLink(scope, invitation.id);
  const entries: Attributed[] = [];
  let user: Attributed["actor"];
  if (invitation.hasAccount) {
    if (scope.actor?.email !== email) throw forbidden(`Sign in as ${email} to accept this invitation.`);
    user = scope.actor;
  } else {
    if (!account) throw invalidField("account.name", "Enter your name and choose a password.");
    const created = await createAccount(scope, {
      ...account,
      email,
      isAdministrator: invitation.makesAdministrator,
    });
    user = created.user;
    const obsolete = await revokeInvitations(scope, { projectId: null, email });
    entries.push(created.entry, ...obsolete.map((event) => ({ event, actor: created.user })));
  }
  if (projectId && role) entries.push(...(await join({ ...scope, projectId }, user, role, invitation)));
  return { user, email, projectId, entries };
}

export const acceptInvitation = command({
  input: acceptInvitationInput,
  allow: anyone,
  async run(scope, { token, account }) {
    const { email, projectId, entries } = await accept(scope, token, account);
    return doneIfAny({ email, projectId }, entries);
  },
});
