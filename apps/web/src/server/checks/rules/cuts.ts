import { area, EDITORS, MEMBERS, project } from "../area";

const outcomes = (targetId: string) => ({ [targetId]: { control: { events: 1, n: 90 } } });

export const cuts = area({
  procedures: {
    "cuts.list": [MEMBERS, project],
    "cuts.enter": [
      [...EDITORS, "custodian"],
      ({ projectId, targetId }) => ({
        projectId,
        kind: "interim",
        outcomes: outcomes(targetId),
        confirmUnblinding: true,
      }),
    ],
    "cuts.correct": [
      ["custodian"],
      ({ projectId, cutId, targetId }) => ({
        projectId,
        cutId,
        baseRevision: 1,
        reason: "lateData",
        outcomes: outcomes(targetId),
      }),
    ],
  },
});
