import { formatProbability, type Inference, type Result, type Summary } from "@priorwork/stats/schema";
import { formatEstimate, formatStatedPercent, formatValue } from "./figures";
import { claimInWords } from "./model";
import { reasonFor } from "./notes";
import { borrowedScale, contrastScale, type Display, type Scale } from "./scales";

/** A quantity worth leading with, and the statistic that stands for it with and without borrowing alike. */
export type Lead = { key: "effect" | "control"; scale: Scale; statistic: "mean" | "median" };

/** The contrast, then the control arm. A ratio is skewed and a mean may not exist, so those lead with the median. */
export function leadingQuantities(result: Result, display: Display): Lead[] {
  const scales = { effect: contrastScale(display), control: borrowedScale(display) };
  return (["effect", "control"] as const).flatMap((key) => {
    if (!result[key]) return [];
    const isRatio = key === "effect" && display.contrast !== "difference";
    const lacksMean = result[key].mean === null || result.noBorrowing?.[key]?.mean === null;
    return [{ key, scale: scales[key], statistic: isRatio || lacksMean ? "median" : "mean" }];
  });
}

function inferenceInWords(inference: Inference, summary: Summary, lead: Lead, display: Display): string {
  const estimate = formatEstimate(summary, lead.statistic, lead.scale.factor);
  if (!inference.decision) return estimate;
  const chances = inference.decision.criteria.map(
    (criterion) =>
      `P(${claimInWords(criterion, display)}) is ${formatProbability(criterion.posterior, criterion.probability)}`,
  );
  return `${estimate}; ${chances.join(" and ")}, so the success rule is ${inference.decision.met ? "met" : "not met"}`;
}

/** What a single-arm trial has in place of a result without borrowing. */
export function biasAllowanceInWords(result: Result, display: Display): string | undefined {
  const { biasAllowance, control, decision } = result;
  if (!biasAllowance || !control || !decision) return undefined;
  if (biasAllowance.control === null) return reasonFor(result, "biasAllowance.control");
  const scale = borrowedScale(display);
  return (
    `The rule would ${decision.met ? "no longer" : "instead"} be met if the history were biased so that the true ` +
    `${scale.name} centred on ${formatValue(biasAllowance.control, scale)}, not ${formatValue(control.median, scale)}.`
  );
}

/** The result in a few sentences, never without the one that borrows nothing. */
export function headline(result: Result, display: Display): string | undefined {
  const [lead] = leadingQuantities(result, display);
  const summary = lead && result[lead.key];
  if (!lead || !summary) return undefined;
  const { name, unit } = lead.scale;
  const alone = result.noBorrowing?.[lead.key];
  const sentences = [
    `The ${name}${unit && ` (${unit})`} has ${lead.statistic} and ${formatStatedPercent(result.model.level)} ` +
      `credible interval ${inferenceInWords(result, summary, lead, display)}.`,
    result.noBorrowing && alone
      ? `Without borrowing: ${inferenceInWords(result.noBorrowing, alone, lead, display)}.`
      : biasAllowanceInWords(result, display),
  ];
  return sentences.filter(Boolean).join(" ");
}
