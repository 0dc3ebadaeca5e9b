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
  if (own.method === "given") return JSON.stringify([own, rest]);
  if (own.method === "map" || own.method === "normalizedPower")
    return JSON.stringify([own, sourceIds, choices, rest]);
  if (own.method === "commensurate")
    return JSON.stringify([own.initial, own.precision, sourceIds, choices, rest]);
  const discounts = sourceIds.flatMap((id, index) => {
    const stated = own.method === "power" ? own.discount : 1;
    const discount = Array.isArray(stated) ? stated[index] : stated;
    return discount === 0 ? [] : { id, discount };
  });
  return JSON.stringify([own.initial, discounts, choices, rest]);
}
