import { readDistribution } from "../distribution-fields";
import type { DraftMethod } from "./method";

export const normalizedPower: DraftMethod = {
  label: "Normalized power prior",
  summary: "The history counts at an unknown fraction of its weight, which the current data help to settle.",
  rationales: ["discount"],
  modelsDifference: false,
  defaults: () => ({ "discountPrior.a": "1", "discountPrior.b": "1" }),
  read: (reader, family) => ({
    initial: readDistribution(reader, "initial", family),
    discountPrior: { family: "beta", ...reader.group("discountPrior", ["a", "b"]) },
  }),
};
