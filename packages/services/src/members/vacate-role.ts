import { readPeopleWithAccess } from "../cuts/blinding";
import { revokeInvitations } from "../invitations/revoke-invitation";
import { conflict, found, type ProjectScope } from "../use-case";

export async function findMember({ tx, projectId }: ProjectScope, userId: string) {
  const where = { projectId_userId: { projectId, userId } };
  const { role, user } = found(await tx.membership.findUnique({ where, include: { user: true } }), "member");
  return { where, userId, role, name: user.name, email: user.email };
}

/** Call before a member's role ends, by a change or by removal. A lead's open invitations end with it. */
export async function vacateRole(
  scope: ProjectScope,
  { userId, role }: Awaited<ReturnType<typeof findMember>>,
) {
  const { tx, projectId } = scope;
  if (role === "lead") {
    const others = { projectId, role, userId: { not: userId }, user: { deactivatedAt: null } };
    if ((await tx.membership.count({ where: others })) === 0) {
      throw conflict("A project needs a lead. Make someone else a lead first.");
    }
  }
  if ((await readPeopleWithAccess(scope)).some(({ id }) => id === userId)) {
    await tx.formerCustodian.createMany({ data: { projectId, userId }, skipDuplicates: true });
  }
  return revokeInvitations(scope, { projectId, authorId: userId });
}
