import type { Maybe } from "../../distributions/component";
import { type Distribution, only } from "../../distributions/distribution";
import { priorFrom } from "../../distributions/from-spec";
import { combine, momentsOf } from "../../distributions/moments";
import { Normal } from "../../distributions/normal";
import { THETA } from "../../distributions/quantity";
import { mixByOdds } from "../../methods/robust";
import { solveIncreasing } from "../../numerics/solve";
import { sum } from "../../numerics/special";
import type { Remarks } from "../../report/remarks";
import type { EffectiveSampleSize, Posterior } from "../../result";
import { borrowEach } from "../priors/baseline";
import { proper } from "../priors/intervals";
import type { SurvivalAnalysis, SurvivalArm } from "../types";

/** The variance of the logarithm of a gamma with this shape. */
function trigamma(shape: number): number {
  if (shape < 12) return shape ** -2 + trigamma(shape + 1);
  const x = shape - 0.5;
  return 1 / x - 1 / (12 * x ** 3) + 7 / (240 * x ** 5);
}

const shapeWith = (variance: number) =>
  Math.exp(
    solveIncreasing((logShape) => Math.log(variance / trigamma(Math.exp(logShape))), {
      centre: -Math.log(variance),
      scale: 1,
    }),
  );

/** Each log hazard's prior, or one with its mean and variance: a fixed precision only adds to the history's variance. */
function logHazardPriors(analysis: SurvivalAnalysis): Distribution[] {
  const { borrowing } = analysis;
  if (borrowing.method !== "commensurate" || typeof borrowing.precision !== "number")
    return borrowEach(borrowing, analysis).map(({ prior }) => proper(prior));
  const added = 1 / borrowing.precision;
  return borrowEach({ method: "pooled", initial: borrowing.initial }, analysis).map(({ prior }) => {
    const { mean, variance } = momentsOf(proper(prior), THETA);
    return only(new Normal(Number(mean), Math.sqrt(Number(variance) + added)));
  });
}

/** Each interval's prior is worth the events that would leave its log hazard as uncertain. */
function priorEvents(analysis: SurvivalAnalysis, priorLogOdds: number): Maybe {
  const { robust } = analysis.borrowing;
  const variances = logHazardPriors(analysis).map((prior) => {
    const whole = robust ? mixByOdds(priorLogOdds, prior, proper(priorFrom(robust.vague))) : prior;
    return momentsOf(whole, THETA).variance;
  });
  return combine(variances, (...each) => sum(each.map(shapeWith)));
}

/** The log hazard ratio's variance has a term of 1 / events for the control arm, which borrowing shrinks. */
function borrowedEvents(control: SurvivalArm, own: Posterior, alone: Posterior): Maybe {
  const events = sum(control.events);
  const term = 1 / events + (own.logSd ?? NaN) ** 2 - (alone.logSd ?? NaN) ** 2;
  return events > 0 && term > 0
    ? 1 / term - events
    : { reason: "The control arm has too few events to count the gain in precision in them." };
}

/** What the prior is worth, in control events. */
export function eventsWorth(
  analysis: SurvivalAnalysis,
  priorLogOdds: number,
  effects: { own?: Posterior; alone?: Posterior },
  remarks: Remarks,
): EffectiveSampleSize {
  const { own, alone } = effects;
  const control = analysis.current?.control;
  return {
    moment: remarks.figure("ess.moment", priorEvents(analysis, priorLogOdds)),
    elir: remarks.figure("ess.elir", {
      reason: "It is defined for one parameter, not for a hazard in each interval.",
    }),
    ...(control &&
      own &&
      alone && { borrowed: remarks.figure("ess.borrowed", borrowedEvents(control, own, alone)) }),
  };
}
