import { area, EDITORS, MEMBERS } from "../area";
import type { Scene } from "../scene";

const run = ({ projectId, runId }: Scene) => ({ projectId, runId });

export const analysis = area({
  procedures: {
    "analysis.acknowledge": [EDITORS, ({ at }) => ({ ...at, contextHash: "stale" }), "CONFLICT"],
    "analysis.saveVersion": [EDITORS, ({ at }) => ({ ...at, fields: { discount: "0.4" } })],
    "analysis.starts": [EDITORS, ({ at }) => at],
    "analysis.takeSettings": [EDITORS, ({ at }) => ({ ...at, from: { ...at, number: 1 } })],
    "analysis.version": [MEMBERS, ({ at }) => ({ ...at, number: 1 })],
    "analysis.runVersion": [["custodian"], ({ at, cutId }) => ({ ...at, number: 1, cutId })],
    "runs.status": [MEMBERS, run],
    "runs.cancel": [[...EDITORS, "custodian"], run],
    "runs.restart": [[...EDITORS, "custodian"], run],
    "compare.get": [MEMBERS, ({ at }) => at],
  },
});
