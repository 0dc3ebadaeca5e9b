import { can } from "@priorwork/domain/access";
import { inProject } from "@priorwork/domain/records";
import { readPeopleWithAccess, readUnblinding } from "../cuts/blinding";
import { readOpenInvitations } from "../invitations/links";
import { member, query } from "../use-case";

export const listMembers = query({
  input: inProject,
  allow: member("read"),
  async run(scope) {
    const { tx, projectId, actor } = scope;
    const memberships = await tx.membership.findMany({
      where: { projectId },
      orderBy: [{ role: "asc" }, { createdAt: "asc" }],
      include: { user: { select: { name: true, email: true, deactivatedAt: true } } },
    });
    const withAccess = (await readUnblinding(scope)) ? [] : await readPeopleWithAccess(scope);
    return {
      members: memberships.map(({ userId, role, createdAt, user }) => ({
        userId,
        role,
        joinedAt: createdAt,
        ...user,
        isMe: userId === actor.id,
        roleChangeUnblinds: withAccess.some(({ id }) => id === userId),
      })),
      invitations: can(scope.role, "manageMembers") ? await readOpenInvitations(scope, { projectId }) : [],
    };
  },
});
