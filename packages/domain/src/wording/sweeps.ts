import {
  type AxisName,
  type Borrowing,
  formatFigure,
  type TippingCurve,
  type VariableRange,
} from "@priorwork/stats/schema";
import { formatValue, withUnit } from "./figures";
import { typicalTrialsInWords } from "./heterogeneity";
import {
  axisLabel,
  borrowedScale,
  controlScale,
  type Display,
  distanceScale,
  linkUnit,
  movedOnLink,
  parameterScale,
  precisionUnit,
} from "./scales";
import { ratioRange } from "./times";

/** `centre` is the median of the prior's informative part, on `controlScale`: the value from which a bias is measured. */
export type SweepContext = { display: Display; centre: number | null; borrowing: Borrowing };

/** A sweep moves such a precision's prior by its mean. */
export const hasPrecisionPrior = (borrowing: Borrowing): boolean =>
  "precision" in borrowing && typeof borrowing.precision !== "number";

/** A sweep puts a fixed weight in the place of such a rule. */
export const isSelfAdapting = ({ robust }: Borrowing): boolean =>
  typeof robust?.informativeWeight === "object";

export const AXIS_NAMES: Record<AxisName, string> = {
  informativeWeight: "Informative weight",
  discount: "Discount",
  discountMean: "Prior mean discount",
  precision: "Precision",
  heterogeneityScale: "Heterogeneity scale",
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

const moved = ({ display, centre }: SweepContext, by: number) => movedOnLink(display, centre ?? 0, by);

const plain = (label: string, unit = ""): SweepScale => ({
  label,
  shown: (value) => value,
  format: (value) => withUnit(formatFigure(value), { unit }),
});

/** A bias multiplies every interval's hazard by one factor. */
function hazardBiasScale({ display, centre }: SweepContext): SweepScale {
  const scale = controlScale(display);
  const shown = (bias: number) => 100 * Math.expm1(bias);
  return {
    label: "Excess of the history's hazard over the truth (%)",
    shown,
    format: (bias) => `${bias > 0 ? "+" : ""}${formatFigure(shown(bias))}%`,
    ...(centre !== null && {
      gloss: (bias) =>
        `the true ${scale.name} is ${formatValue(centre ** Math.exp(-bias), scale)} ` +
        `and the history says ${formatValue(centre, scale)}`,
    }),
  };
}

function biasScale(context: SweepContext): SweepScale {
  if (context.display.endpoint === "timeToEvent") return hazardBiasScale(context);
  const [distance, borrowed] = [distanceScale(context.display), borrowedScale(context.display)];
  const overstated = (bias: number) => moved(context, 0) - moved(context, -bias);
  return {
    label: axisLabel({ ...distance, name: "history minus truth" }),
    shown: (bias) => overstated(bias) * distance.factor,
    format: (bias) => formatValue(overstated(bias), distance),
    gloss: (bias) =>
      `the true ${borrowed.name} is ${formatValue(moved(context, -bias), borrowed)} ` +
      `and the history says ${formatValue(moved(context, 0), borrowed)}`,
  };
}

function precisionScale(context: SweepContext): SweepScale {
  const unit = `in ${precisionUnit(context.display)}, log scale`;
  // The mean of a skewed prior stands for no one spread between the trials.
  if (hasPrecisionPrior(context.borrowing)) return plain(`Prior mean precision ${unit}`);
  const spread = (sd: number) => (moved(context, sd) - moved(context, -sd)) / 2;
  return {
    ...plain(`Precision ${unit}`),
    gloss: (precision) =>
      context.display.endpoint === "timeToEvent"
        ? `95% of new hazards are within a factor of ${formatFigure(ratioRange(precision ** -0.5).upper)} of the true historical ones`
        : `the trials differ by a standard deviation of about ${formatValue(spread(precision ** -0.5), distanceScale(context.display))}`,
  };
}

function discountScale({ borrowing }: SweepContext): SweepScale {
  const isPerStudy = borrowing.method === "power" && Array.isArray(borrowing.discount);
  return {
    ...plain(
      isPerStudy
        ? "One discount for all studies (0 ignores, 1 counts in full)"
        : "Discount (0 ignores the history, 1 counts it in full)",
    ),
    // Under a flat initial prior the range starts a hair above 0.
    shown: (value) => (value <= 1e-9 ? 0 : value),
  };
}

function heterogeneityScale({ display, centre, borrowing }: SweepContext): SweepScale {
  const scale = plain(`Heterogeneity scale in ${linkUnit(display)} (larger borrows less, log scale)`);
  if (borrowing.method !== "map" || centre === null) return scale;
  const { family } = borrowing.heterogeneityPrior;
  return { ...scale, gloss: (value) => typicalTrialsInWords({ family, scale: value }, centre, display) };
}

function widthScale({ display }: SweepContext): SweepScale {
  const unit = "times the plan's width";
  if (display.endpoint !== "binary")
    return plain("Width of the vague part (times the plan's, log scale)", unit);
  // A beta is bounded, so its standard deviation does not follow the multiple.
  return {
    ...plain("Width of the vague beta, as 1/√(a + b) (times the plan's, log scale)", unit),
    gloss: (width) => `the vague part's a and b are ${formatFigure(width ** -2)} times the plan's`,
  };
}

function outcomeScale(arm: string, display: Display): SweepScale {
  if (display.endpoint !== "continuous" && display.endpoint !== "effect") {
    return {
      ...plain(`Events in the ${arm} arm`),
      format: (events) => `${events} ${arm} ${events === 1 ? "event" : "events"}`,
    };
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
      return plain(
        isSelfAdapting(context.borrowing)
          ? "A fixed weight in place of the self-adapting one (0 to 1)"
          : "Prior weight of the informative part (0 to 1)",
      );
    case "discount":
      return discountScale(context);
    case "discountMean":
      return plain("Prior mean discount (0 ignores the history, 1 counts it in full)");
    case "heterogeneityScale":
      return heterogeneityScale(context);
    case "precision":
      return precisionScale(context);
    case "vagueWidth":
      return widthScale(context);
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

/** A curve's range, cut where the decision changes. */
export function stretchesOf({ from, to, tips, metAtStart }: TippingCurve) {
  const starts = [{ value: from, metAbove: metAtStart }, ...tips];
  return starts.map(({ value, metAbove }, index) => ({
    from: value,
    to: starts[index + 1]?.value ?? to,
    met: metAbove,
  }));
}

/** Every point at which the decision changes, or that there is none in the range. */
export function tipsInWords(curve: TippingCurve, context: SweepContext): string {
  const { format, gloss, shown } = sweepScale(curve.vary, context);
  const range = `from ${formatFigure(shown(curve.from))} to ${format(curve.to)}`;
  if (curve.tips.length === 0)
    return `No tipping point: the rule is ${curve.metAtStart ? "met throughout" : "met nowhere"}, ${range}.`;
  // A weight or a discount is swept whole. Past the ends of any other range, the decision may change again.
  const isWhole = curve.vary === "informativeWeight" || curve.vary === "discount";
  const lead = isWhole ? "The rule" : `In the range ${range}, the rule`;
  const stretches = stretchesOf(curve).flatMap(({ from, to, met }, index) => {
    if (!met) return [];
    if (index === 0) return `below ${format(to)}`;
    return index === curve.tips.length
      ? `above ${format(from)}`
      : `between ${format(from)} and ${format(to)}`;
  });
  const where = (value: number) => (curve.tips.length > 1 ? `At ${format(value)}` : "At that point");
  const meanings = gloss ? curve.tips.map(({ value }) => `${where(value)}, ${gloss(value)}.`) : [];
  return [`${lead} is met only ${stretches.join(", or ")}.`, ...meanings].join(" ");
}
