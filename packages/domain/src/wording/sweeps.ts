import {
  type AxisName,
  type Borrowing,
  formatFigure,
  type TippingCurve,
  type VariableRange,
} from "@priorwork/stats/schema";
import { DIALS, isDial, ofEachDial } from "../methods";
import { formatValue } from "./figures";
import {
  axisLabel,
  borrowedScale,
  controlScale,
  type Display,
  distanceScale,
  parameterScale,
} from "./scales";
import { moved, plain, type SweepContext, type SweepScale } from "./sweep-scale";

/** A sweep puts a fixed weight in the place of such a rule. */
export const isSelfAdapting = ({ robust }: Borrowing): boolean =>
  typeof robust?.informativeWeight === "object";

export const AXIS_NAMES: Record<AxisName, string> = {
  informativeWeight: "Informative weight",
  ...ofEachDial("name"),
  vagueWidth: "Width of the vague part",
  bias: "Bias in the history",
  outcome: "Hypothetical outcome",
  treatmentOutcome: "Hypothetical treatment outcome",
};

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
  if (isDial(vary)) return DIALS[vary].scale(context);
  switch (vary) {
    case "informativeWeight":
      return plain(
        isSelfAdapting(context.borrowing)
          ? "A fixed weight in place of the self-adapting one (0 to 1)"
          : "Prior weight of the informative part (0 to 1)",
      );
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
  const isWhole = curve.vary === "informativeWeight" || (isDial(curve.vary) && !DIALS[curve.vary].end);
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
