import { area, LEAD } from "../area";

export const review = area({
  procedures: {
    "cuts.release": [LEAD, ({ projectId, cutId }) => ({ projectId, cutId, confirmUnblinding: true })],
  },
});
