import { methodFor } from "../methods";
import type { Scenario } from "../plan";

/** Equal for two analyses that are one model spelled in two ways, such as full pooling and a discount of 1. */
export function essenceOf({
  model,
  sourceIds,
  choices = [],
}: Pick<Scenario, "model" | "sourceIds" | "choices">): string {
  const { robust, ...own } = model.borrowing;
  // A rule on the history has done its work, and left its cuts.
  const times = [model.cutRule?.of === "current" ? model.cutRule : model.cuts, model.effectPrior];
  const rest = [
    model.treatmentPrior,
    model.variance,
    times,
    model.regression,
    robust?.informativeWeight === 1 ? undefined : robust,
  ];
  if (robust?.informativeWeight === 0) return JSON.stringify(rest);
  const prior = methodFor(own.method).essence?.(own, sourceIds) ?? [own, sourceIds];
  return JSON.stringify([prior, choices, rest]);
}
