import { readDistribution } from "../distribution-fields";
import type { DraftMethod } from "./method";

export const pooled: DraftMethod = {
  label: "Full pooling",
  summary: "History and current trial share one true value, and the history counts in full.",
  rationales: ["pooling"],
  modelsDifference: false,
  defaults: () => ({}),
  read: (reader, family) => ({ initial: readDistribution(reader, "initial", family) }),
};
