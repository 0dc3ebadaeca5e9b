import { readDistribution } from "../distribution-fields";
import type { DraftMethod } from "./method";

export const none: DraftMethod = {
  label: "No borrowing",
  summary: "The current trial stands alone.",
  rationales: [],
  modelsDifference: false,
  defaults: () => ({}),
  read: (reader, family) => ({ initial: readDistribution(reader, "initial", family) }),
};
