import type { BetaSpec } from "@priorwork/stats/schema";
import { readDistribution, typedDistribution } from "../distribution-fields";
import type { DraftFields } from "../types";
import type { DraftMethod } from "./method";

/** The prior for the discount if it is valid by itself. */
export function typedDiscountPrior(fields: DraftFields): BetaSpec | undefined {
  const alone = { "beta.0.a": fields["discountPrior.a"] ?? "", "beta.0.b": fields["discountPrior.b"] ?? "" };
  const prior = typedDistribution(alone, "beta", "beta");
  return prior?.family === "beta" ? prior : undefined;
}

export const normalizedPower: DraftMethod = {
  label: "Normalized power prior",
  summary: "The history counts at an unknown fraction of its weight, which the current data help to settle.",
  rationales: ["discountPrior"],
  modelsDifference: false,
  defaults: () => ({ "discountPrior.a": "1", "discountPrior.b": "1" }),
  read: (reader, family) => ({
    initial: readDistribution(reader, "initial", family),
    discountPrior: { family: "beta", ...reader.group("discountPrior", ["a", "b"]) },
  }),
};
