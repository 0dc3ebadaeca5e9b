import { ADMIN, area, EDITORS, LEAD, MEMBERS, none, project } from "../area";

export const audit = area({
  procedures: {
    "admin.audit": [ADMIN, () => ({})],
    "admin.verifyAudit": [ADMIN, none],
    "analysis.editor": [MEMBERS, ({ at }) => at],
    "analysis.saveDraft": [EDITORS, ({ at }) => ({ ...at, patch: { discount: "0.4" } })],
    "archive.archive": [LEAD, ({ projectId }) => ({ projectId, reason: "The trial is over" })],
    "archive.restore": [LEAD, ({ projectId }) => ({ projectId, reason: "A question came" })],
    "live.allowed": [MEMBERS, project],
    "live.start": [MEMBERS, project],
    "audit.list": [MEMBERS, project],
    "audit.verify": [MEMBERS, project],
  },
  routes: { "GET /api/live": [MEMBERS, project] },
});
