import { borrowing, MATCHING } from "@priorwork/services/testing";
import { area, EDITORS, LEAD, MEMBERS, WITH_RECORDS } from "../area";
import type { Scene } from "../scene";

const SUMMARIES = "Study\tEvents\tN\nStudy C\t3\t30";
const file = ({ projectId, fileId }: Scene) => ({ projectId, fileId });
const source = ({ at, sourceId }: Scene) => ({ ...at, sourceId });

export const evidence = area({
  procedures: {
    "sources.list": [MEMBERS, ({ at }) => at],
    "sources.get": [MEMBERS, source],
    "sources.save": [
      EDITORS,
      ({ projectId, sourceId, targetId }) => ({
        projectId,
        sourceId,
        name: "Study A",
        harmonization: { ...borrowing(targetId), baseRevision: 1, reason: "Still the same design" },
      }),
    ],
    "sources.balance": [MEMBERS, ({ at }) => at],
    "sources.previewImport": [EDITORS, ({ at }) => ({ ...at, text: SUMMARIES })],
    "sources.import": [EDITORS, ({ at }) => ({ ...at, text: SUMMARIES })],
    "files.list": [MEMBERS, ({ projectId, sourceId }) => ({ projectId, sourceId })],
    "files.get": [WITH_RECORDS, file],
    "files.read": [EDITORS, (scene) => ({ ...file(scene), choices: { delimiter: "comma" } })],
    "files.purge": [LEAD, (scene) => ({ ...file(scene), reason: "The agreement ended" })],
    "worksheets.get": [WITH_RECORDS, source],
    "worksheets.save": [
      EDITORS,
      (scene) => ({ ...source(scene), baseRevision: 1, sheet: { fileId: scene.fileId } }),
    ],
    "worksheets.rows": [
      WITH_RECORDS,
      (scene) => ({ ...source(scene), jobId: scene.jobId, problem: 0, cause: 0 }),
    ],
    "worksheets.codes": [WITH_RECORDS, (scene) => ({ ...source(scene), fileId: scene.fileId, column: "ID" })],
    "worksheets.decide": [EDITORS, (scene) => ({ ...source(scene), jobId: scene.jobId, findings: MATCHING })],
    "worksheets.recordCut": [
      ["custodian"],
      ({ at, cutId, sealedJobId }) => ({ ...at, cutId, jobId: sealedJobId }),
      "BAD_REQUEST",
    ],
  },
  routes: {
    "POST /api/projects/[projectId]/files": [
      EDITORS,
      ({ projectId, sourceId }) => ({
        projectId,
        sourceId,
        headers: { "content-type": "application/octet-stream", "x-file-name": "records.csv" },
        body: "ID,DIED\n1,Y",
      }),
    ],
    "GET /api/projects/[projectId]/files/[fileId]": [[...EDITORS, "custodian"], file],
  },
});
