import { ADMIN, area, EDITORS, MEMBERS, none, project } from "../area";

export const audit = area({
  procedures: {
    "admin.audit": [ADMIN, () => ({})],
    "admin.verifyAudit": [ADMIN, none],
    "analysis.editor": [MEMBERS, ({ at }) => at],
    "analysis.saveDraft": [EDITORS, ({ at }) => ({ ...at, patch: { discount: "0.4" } })],
    "audit.list": [MEMBERS, project],
    "audit.verify": [MEMBERS, project],
  },
});
