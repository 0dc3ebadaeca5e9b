import { summarizePrior } from "@priorwork/stats/calibrate";
import {
  type Borrowing,
  type Criterion,
  formatFigure,
  type HeterogeneitySpec,
  type Model,
  type ProperSpec,
  type RobustSpec,
} from "@priorwork/stats/schema";
import type { Measure } from "../plan";
import { isAdjusted, regressionInWords, regressionPriorsInWords } from "./covariates";
import { formatInterval, formatStated, formatStatedPercent, withUnit } from "./figures";
import { priorInWords, spreadInWords } from "./priors";
import { contrastScale, type Display, distanceScale, linkUnit, precisionUnit } from "./scales";
import { cutsInWords, effectPriorInWords } from "./times";

export const heterogeneityInWords = ({ family, scale }: HeterogeneitySpec): string =>
  `${family === "halfNormal" ? "Half-normal" : "Half-Cauchy"}(scale ${formatStated(scale)})`;

/** "0.8", or the rule that chooses it. */
export const weightInWords = (weight: RobustSpec["informativeWeight"], measure: Measure): string =>
  typeof weight === "number"
    ? formatStated(weight)
    : `self-adapting (a difference of ${withUnit(formatStated(weight.delta), distanceScale(measure))} matters; prior odds ${formatStated(weight.priorOdds ?? 1)})`;

export function informativePartInWords(borrowing: Borrowing, measure: Measure): string {
  switch (borrowing.method) {
    case "none":
      return `No borrowing: the analysis starts from ${priorInWords(borrowing.initial)}.`;
    case "given":
      return `A typed-in prior: ${priorInWords(borrowing.prior)}.`;
    case "pooled":
      return `Full pooling: ${priorInWords(borrowing.initial)}, updated by all the history.`;
    case "power": {
      const { discount, initial } = borrowing;
      const amount = Array.isArray(discount)
        ? `discounts of ${discount.map((each) => formatStated(each)).join(", ")}, study by study`
        : `a discount of ${formatStated(discount)}`;
      return `A power prior: ${priorInWords(initial)}, updated by the history at ${amount}.`;
    }
    case "normalizedPower":
      return (
        `A normalized power prior: ${priorInWords(borrowing.initial)}, updated by the history at an unknown ` +
        `discount whose prior is ${priorInWords(borrowing.discountPrior)}.`
      );
    case "map":
      return (
        `A meta-analytic predictive prior: the studies' true values, in ${linkUnit(measure)}, are normal around a ` +
        `mean whose prior is ${priorInWords(borrowing.meanPrior)}, with a standard deviation whose prior is ` +
        `${heterogeneityInWords(borrowing.heterogeneityPrior)}.`
      );
    case "commensurate": {
      const { precision, initial } = borrowing;
      const link =
        typeof precision === "number"
          ? `precision ${formatStated(precision)} in ${precisionUnit(measure)}: ${spreadInWords(precision, measure)}`
          : `an unknown precision in ${precisionUnit(measure)} whose prior is ${priorInWords(precision)}`;
      return (
        `A commensurate prior: normal around the true historical value, with ${link}. ` +
        `The historical value has ${priorInWords(initial)}, updated by all the history.`
      );
    }
  }
}

function borrowingInWords(borrowing: Borrowing, measure: Measure): string {
  const informative = informativePartInWords(borrowing, measure);
  if (!borrowing.robust) return informative;
  const { informativeWeight, vague } = borrowing.robust;
  if (typeof informativeWeight !== "number") {
    return (
      `${informative} This informative part's prior weight is ${weightInWords(informativeWeight, measure)}; ` +
      `the rest goes to a vague part, ${priorInWords(vague)}.`
    );
  }
  return (
    `${informative} This informative part has prior weight ${formatStated(informativeWeight)}; ` +
    `the other ${formatStated(1 - informativeWeight)} goes to a vague part, ${priorInWords(vague)}.`
  );
}

/** What all intervals have in common, of the things that the data decide. */
function sharedInWords(borrowing: Borrowing): string {
  const shared = [
    borrowing.method === "normalizedPower" && "one discount",
    borrowing.method === "commensurate" && "one precision",
    borrowing.robust && "one choice between the two parts",
  ].filter(Boolean);
  return shared.length > 0 ? `, with ${shared.join(" and ")} for them all` : "";
}

export function methodInWords(model: Model, measure: Measure): string {
  if (isAdjusted(model)) return regressionInWords(model, measure);
  const { borrowing, cuts, cutRule } = model;
  const method = borrowingInWords(borrowing, measure);
  if (measure.endpoint !== "timeToEvent") return method;
  if (!cuts?.length && !cutRule)
    return `${method} This applies to a control hazard that is constant over time.`;
  return `${method} This applies to the control hazard in each interval${sharedInWords(borrowing)}. Cut points: ${cutsInWords(model, measure)}.`;
}

/** What a stated distribution says, so that nobody has to read it off its parameters. */
export function quantilesInWords(prior: ProperSpec, unit: string, factor = 1): string {
  const summary = summarizePrior(prior, 0.95);
  const median = `${formatFigure(summary.median && summary.median * factor)}${unit === "%" ? unit : ""}`;
  return `Median ${median}; 95% from ${withUnit(formatInterval(summary, factor), { unit })}.`;
}

/** The parts of a model that do not borrow. */
export function otherPriorsInWords(model: Model, measure: Measure): string[] {
  if (isAdjusted(model)) return regressionPriorsInWords(model, measure);
  const { treatmentPrior, effectPrior, noBorrowingPrior, variance } = model;
  const likelihood =
    variance === "estimated"
      ? "Each current arm's variance is estimated, which gives a Student t likelihood."
      : "Each current arm's variance is taken as known, which gives a normal likelihood.";
  return [
    ...(treatmentPrior ? [`The treatment arm starts from ${priorInWords(treatmentPrior)}.`] : []),
    ...(effectPrior
      ? [
          `Treatment multiplies the hazard by one ratio throughout, whose logarithm has the prior ${priorInWords(effectPrior)}. ${effectPriorInWords(effectPrior)}`,
        ]
      : []),
    ...(noBorrowingPrior
      ? [`The result without borrowing starts from ${priorInWords(noBorrowingPrior)}.`]
      : []),
    ...(measure.endpoint === "continuous" ? [likelihood] : []),
  ];
}

/** "risk difference < 0". */
export function claimInWords({ above, below }: Omit<Criterion, "probability">, display: Display): string {
  const scale = contrastScale(display);
  const bound = above ?? below ?? 0;
  const text = formatStated(bound, scale.factor);
  return `${scale.name} ${above === undefined ? "<" : ">"} ${bound === 0 ? text : withUnit(text, scale)}`;
}

export function successRuleInWords(success: Criterion[], display: Display): string {
  const parts = success.map(
    (criterion) =>
      `P(${claimInWords(criterion, display)}) exceeds ${formatStatedPercent(criterion.probability)}`,
  );
  return `The trial succeeds if ${parts.join(" and ")}.`;
}
