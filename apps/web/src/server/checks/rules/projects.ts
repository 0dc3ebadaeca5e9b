import { listTargets } from "@priorwork/services";
import { TARGET } from "@priorwork/services/testing";
import { area, EDITORS, LEAD, MEMBERS, project, SIGNED_IN } from "../area";

const details = { name: "Another name", masking: "openLabel" };

export const projects = area({
  procedures: {
    "projects.create": [SIGNED_IN, () => details],
    // Building it for each person would take seconds, so it is stopped just past its guard.
    "projects.addExample": [
      SIGNED_IN,
      async ({ lead: { db } }) => {
        const data = { id: "example-lead", email: "lead@example.invalid", name: "", passwordHash: "" };
        await db.user.createMany({ data: { ...data, deactivatedAt: new Date() }, skipDuplicates: true });
      },
      "CONFLICT",
    ],
    "projects.get": [MEMBERS, project],
    "projects.overview": [MEMBERS, project],
    "projects.afterUnblinding": [MEMBERS, project],
    // A letter that every kind of hit has, and that the random digits in some sources' names do not.
    "projects.search": [SIGNED_IN, ({ projectId }) => ({ find: "s", openProjectId: projectId })],
    "projects.update": [LEAD, ({ projectId }) => ({ projectId, ...details })],
    "projects.setSelectionCriteria": [
      EDITORS,
      ({ projectId }) => ({ projectId, selectionCriteria: "Since 2015" }),
    ],
    "projects.setBaseline": [EDITORS, ({ projectId }) => ({ projectId, baseline: [] })],
    "members.list": [MEMBERS, project],
    "members.invite": [LEAD, ({ projectId }) => ({ projectId, email: "new@example.org", role: "viewer" })],
    "members.revokeInvitation": [LEAD, ({ projectId, invitationId }) => ({ projectId, invitationId })],
    "members.changeRole": [
      LEAD,
      ({ projectId, viewer }) => ({ projectId, userId: viewer.userId, role: "lead" }),
    ],
    "members.remove": [LEAD, ({ projectId, viewer }) => ({ projectId, userId: viewer.userId })],
    "members.leave": [MEMBERS, project, { lead: "CONFLICT" }],
    "targets.list": [MEMBERS, project],
    "targets.create": [EDITORS, ({ projectId }) => ({ projectId, ...TARGET, name: "Another" })],
    "targets.update": [EDITORS, ({ at }) => ({ ...at, ...TARGET, baseRevision: 1, name: "Renamed" })],
    "targets.reorder": [
      EDITORS,
      async ({ lead, projectId }) => ({
        projectId,
        targetIds: (await listTargets(lead, { projectId })).map(({ id }) => id),
      }),
    ],
  },
});
