import { inProject, requiredText } from "@priorwork/domain/records";
import { revokeInvitations } from "../invitations/revoke-invitation";
import { command, done, member, unchanged } from "../use-case";

const input = inProject.extend({ reason: requiredText("Give a reason, for the audit trail.") });

/** Nobody can join an archived project, so its open invitations end. */
export const archiveProject = command({
  input,
  allow: member("archive"),
  async run(scope, { projectId, reason }) {
    if (scope.archived) return unchanged(undefined);
    await scope.tx.project.update({ where: { id: projectId }, data: { archivedAt: scope.now } });
    const revoked = await revokeInvitations(scope, { projectId });
    return done(undefined, { type: "project.archived", reason }, ...revoked);
  },
});

export const restoreProject = command({
  input,
  allow: member("archive"),
  async run({ tx, archived }, { projectId, reason }) {
    if (!archived) return unchanged(undefined);
    await tx.project.update({ where: { id: projectId }, data: { archivedAt: null } });
    return done(undefined, { type: "project.restored", reason });
  },
});
