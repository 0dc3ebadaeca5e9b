import { ADMIN, area, EDITORS, LEAD, MEMBERS, project } from "../area";

export const audit = area({
  procedures: {
    "accountAudit.list": [ADMIN, () => ({})],
    "accountAudit.actors": [ADMIN, () => ({})],
    "accountAudit.verify": [ADMIN, () => ({})],
    "accountAudit.checkpoints": [ADMIN, () => ({})],
    "accountAudit.sign": [ADMIN, () => ({})],
    "accountAudit.recordExport": [ADMIN, () => ({ title: "Audit trail", format: "csv" })],
    "analysis.draft": [MEMBERS, ({ at }) => at],
    "analysis.editor": [MEMBERS, ({ at }) => at],
    "analysis.saveDraft": [EDITORS, ({ at }) => ({ ...at, patch: { discount: "0.4" } })],
    "archive.archive": [LEAD, ({ projectId }) => ({ projectId, reason: "The trial is over" })],
    "archive.restore": [LEAD, ({ projectId }) => ({ projectId, reason: "A question came" })],
    "live.allowed": [MEMBERS, project],
    "live.start": [MEMBERS, project],
    "audit.list": [MEMBERS, ({ projectId }) => ({ projectId, limit: 2000 })],
    "audit.actors": [MEMBERS, project],
    "audit.checkpoints": [MEMBERS, project],
    "audit.sign": [MEMBERS, project],
    "audit.recordExport": [MEMBERS, ({ at }) => ({ ...at, title: "Posterior", format: "svg" })],
    "audit.verify": [MEMBERS, project],
  },
  routes: { "GET /api/live": [MEMBERS, project] },
});
