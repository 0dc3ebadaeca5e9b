import type { Result } from "@priorwork/stats/schema";
import { effectName } from "./covariates";
import { formatValue } from "./figures";
import { reasonFor } from "./notes";
import { armStatistic, contrastScale, controlScale, type Display, type Scale } from "./scales";

/** A quantity worth leading with, and the statistic that stands for it with and without borrowing alike. */
export type Lead = { key: "effect" | "control"; scale: Scale; statistic: "mean" | "median" };

/** The contrast, then the control arm. A ratio is skewed and a mean may not exist, so those lead with the median. */
export function leadingQuantities(result: Result, display: Display): Lead[] {
  const { model } = result;
  const target = model.regression?.target;
  const effect = { ...contrastScale(display), ...(target && { name: effectName(target, display, model) }) };
  const scales = { effect, control: controlScale(display, model) };
  return (["effect", "control"] as const).flatMap((key) => {
    if (!result[key]) return [];
    const isRatio = key === "effect" && display.contrast !== "difference";
    const lacksMean = result[key].mean === null || result.noBorrowing?.[key]?.mean === null;
    return [{ key, scale: scales[key], statistic: isRatio || lacksMean ? "median" : armStatistic(display) }];
  });
}

/** What a single-arm trial has in place of a result without borrowing. */
export function biasAllowanceInWords(result: Result, display: Display): string | undefined {
  const { biasAllowance, control, decision } = result;
  if (!biasAllowance || !control || !decision) return undefined;
  if (biasAllowance.shift === null) return reasonFor(result, "biasAllowance.shift");
  if (biasAllowance.control === null) return "Only a bias too large to state would change the decision.";
  const scale = controlScale(display, result.model);
  // A treatment arm informs the hazards' shape, but the bias is measured from the prior.
  const { median } = display.endpoint === "timeToEvent" ? result.prior : control;
  return (
    `The rule would ${decision.met ? "no longer" : "instead"} be met if the history were biased so that the true ` +
    `${scale.name} centred on ${formatValue(biasAllowance.control, scale, median)}, not ${formatValue(median, scale, biasAllowance.control)}.`
  );
}
