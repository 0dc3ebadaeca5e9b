import type { Borrowing, Criterion, Model, RobustSpec } from "@priorwork/stats/schema";
import { methodFor } from "../methods";
import type { Measure } from "../plan";
import { isAdjusted, regressionInWords, regressionPriorsInWords } from "./covariates";
import { formatStated, formatStatedPercent, statedOn } from "./figures";
import { priorInWords } from "./priors";
import { contrastScale, type Display, distanceScale } from "./scales";
import { cutsInWords, effectPriorInWords } from "./times";

/** "0.8", or the rule that chooses it. */
export const weightInWords = (weight: RobustSpec["informativeWeight"], display: Display): string =>
  typeof weight === "number"
    ? formatStated(weight)
    : `self-adapting (a difference of ${statedOn(weight.delta, distanceScale(display))} matters; prior odds ${formatStated(weight.priorOdds ?? 1)})`;

export const informativePartInWords = (borrowing: Borrowing, measure: Measure): string =>
  methodFor(borrowing.method).inWords(borrowing, measure);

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
    methodFor(borrowing.method).intervals?.share,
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
  return `${scale.name} ${above === undefined ? "<" : ">"} ${bound === 0 ? "0" : statedOn(bound, scale)}`;
}

export function successRuleInWords(success: Criterion[], display: Display): string {
  const parts = success.map(
    (criterion) =>
      `P(${claimInWords(criterion, display)}) exceeds ${formatStatedPercent(criterion.probability)}`,
  );
  return `The trial succeeds if ${parts.join(" and ")}.`;
}
