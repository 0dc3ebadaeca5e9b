import { type AxisName, formatFigure, type TippingCurve, type VariableRange } from "@priorwork/stats/schema";
import { formatValue, withUnit } from "./figures";
import {
  axisLabel,
  borrowedScale,
  capitalize,
  type Display,
  distanceScale,
  parameterScale,
  precisionUnit,
} from "./scales";

/** `centre` is the median of the prior's informative part: the value from which a bias is measured. */
export type SweepContext = { display: Display; centre: number | null };

export const AXIS_NAMES: Record<AxisName, string> = {
  informativeWeight: "Informative weight",
  discount: "Discount",
  precision: "Precision",
  vagueWidth: "Width of the vague part",
  bias: "Bias in the history",
  outcome: "Hypothetical outcome",
  treatmentOutcome: "Hypothetical treatment outcome",
};

/** A swept quantity as a clinician reads it. Each function takes the engine's value. */
export type SweepScale = {
  /** For an axis, with its unit. */
  label: string;
  shown: (value: number) => number;
  /** "0.510", "3.20 percentage points". */
  format: (value: number) => string;
  /** What a value means, where the number alone does not say. */
  gloss?: (value: number) => string;
};

/** The parameter's value after a move on the link scale. */
function moved({ display, centre }: SweepContext, by: number): number {
  const from = centre ?? 0;
  if (display.endpoint === "binary") return from / (from + (1 - from) * Math.exp(-by));
  return display.endpoint === "count" ? from * Math.exp(by) : from + by;
}

const plain = (label: string, unit = ""): SweepScale => ({
  label,
  shown: (value) => value,
  format: (value) => withUnit(value < 1e-8 && value > 0 ? "0" : formatFigure(value), { unit }),
});

function biasScale(context: SweepContext): SweepScale {
  const [distance, borrowed] = [distanceScale(context.display), borrowedScale(context.display)];
  const overstated = (bias: number) => moved(context, 0) - moved(context, -bias);
  return {
    label: axisLabel({ ...distance, name: "history minus truth" }),
    shown: (bias) => overstated(bias) * distance.factor,
    format: (bias) => formatValue(overstated(bias), distance),
    gloss: (bias) =>
      `the history should have said ${formatValue(moved(context, -bias), borrowed)} for the ${borrowed.name}, ` +
      `not ${formatValue(moved(context, 0), borrowed)}`,
  };
}

function precisionScale(context: SweepContext): SweepScale {
  const spread = (sd: number) => (moved(context, sd) - moved(context, -sd)) / 2;
  return {
    ...plain(`Precision in ${precisionUnit(context.display)}, log scale`),
    gloss: (precision) =>
      `the trials differ by a standard deviation of about ${formatValue(spread(precision ** -0.5), distanceScale(context.display))}`,
  };
}

function outcomeScale(arm: string, display: Display): SweepScale {
  if (display.endpoint === "binary" || display.endpoint === "count") {
    return { ...plain(`Events in the ${arm} arm`), format: (events) => `${events} ${arm} events` };
  }
  const scale = parameterScale(display);
  const name = display.endpoint === "effect" ? "estimate" : `observed ${arm} mean`;
  return plain(axisLabel({ ...scale, name }), scale.unit);
}

/** What a predictive distribution or a map calls the outcome of the arm that borrows. */
export const outcomeLabel = (display: Display): string => outcomeScale("control", display).label;

export function sweepScale(vary: AxisName, context: SweepContext): SweepScale {
  switch (vary) {
    case "informativeWeight":
      return plain("Prior weight of the informative part (0 to 1)");
    case "discount":
      return plain("Discount (0 ignores the history, 1 counts it in full)");
    case "precision":
      return precisionScale(context);
    case "vagueWidth":
      return plain("Width of the vague part (times the plan's, log scale)", "times the plan's");
    case "bias":
      return biasScale(context);
    case "outcome":
      return outcomeScale("control", context.display);
    case "treatmentOutcome":
      return outcomeScale("treatment", context.display);
  }
}

/** Whether a range is of a setting or a bias, and not of outcomes. */
export const isSetting = ({ vary }: Pick<VariableRange, "vary">): boolean =>
  vary !== "outcome" && vary !== "treatmentOutcome";

/** Every point at which the decision changes, or that there is none in the range. */
export function tipsInWords(curve: TippingCurve, context: SweepContext): string {
  const { format, gloss, shown } = sweepScale(curve.vary, context);
  if (curve.tips.length === 0) {
    const from = curve.from < 1e-8 && curve.from > 0 ? 0 : shown(curve.from);
    return (
      `No tipping point: the rule is ${curve.metAtStart ? "met throughout" : "met nowhere"}, ` +
      `from ${formatFigure(from)} to ${format(curve.to)}.`
    );
  }
  const sentences = curve.tips.map(({ value, metAbove }) => {
    const sides = metAbove ? "fails below and is met above" : "is met below and fails above";
    return `${capitalize(`the rule ${sides}`)} ${format(value)}${gloss ? `, where ${gloss(value)}` : ""}.`;
  });
  return sentences.join(" ");
}
