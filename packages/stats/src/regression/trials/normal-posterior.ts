import { solveFactored } from "../../numerics/cholesky";
import { logSumExp, normalBelow, sum } from "../../numerics/special";
import { boundOf } from "../../report/inference";
import type { Criterion } from "../../schema/types";
import type { Design } from "../design";
import { effectsOf } from "../inference";
import type { Expansion, Likelihood } from "../likelihoods/likelihood";
import type { Model } from "../model";
import { logMassOf, type Slice } from "../slices";

/** A likelihood's second-order expansion about a point, which costs the same however many rows it has. */
export class Quadratic implements Likelihood {
  private readonly expansion: Expansion;

  constructor(
    exact: Likelihood,
    private readonly centre: number[],
  ) {
    this.expansion = exact.expand(centre);
  }

  logAt(phi: number[]): number {
    const { gradient } = this.expand(phi);
    return sum(
      gradient.map((slope, j) => ((slope + this.expansion.gradient[j]!) * (phi[j]! - this.centre[j]!)) / 2),
    );
  }

  expand(phi: number[]): Expansion {
    const { centre, expansion } = this;
    const { information } = expansion;
    const size = centre.length;
    const gradient = expansion.gradient.slice();
    for (let j = 0; j < size; j++) {
      for (let k = 0; k < size; k++)
        gradient[j]! -= information[k <= j ? j * size + k : k * size + j]! * (phi[k]! - centre[k]!);
    }
    return { gradient, information };
  }
}

/** Slices lighter than this share of the whole change no verdict. */
const NEGLIGIBLE = 1e-5;

/**
 * Each criterion's probability, with the posterior in each slice taken as normal. A marginal effect is linearized about
 * the heaviest slice's mode, unless every bound is at no effect, where it has the coefficient's sign.
 */
export function normalProbabilities(
  design: Design,
  model: Model,
  current: Likelihood,
  slices: Slice[],
  criteria: Criterion[],
): number[] {
  const { effectIndex, analysis, unit } = design;
  const { of, isRatio } = effectsOf(design)[analysis.regression.target];
  const bounds = criteria
    .map(boundOf)
    .map(([bound, side]) => ({ edge: isRatio ? Math.log(bound) : bound, side }));
  const logMasses = slices.map(logMassOf);
  const logTotal = logSumExp(logMasses);
  const centre = slices[logMasses.indexOf(Math.max(...logMasses))]!.fit.mode;
  function effectAt(theta: number[]): number {
    const arms = [0, 0];
    current.logAt(model.currentOf(theta), arms);
    return of({ theta, arms });
  }
  const isSurvivalGap = analysis.endpoint === "timeToEvent" && !isRatio;
  const isCoefficient =
    analysis.regression.target === "conditional" || bounds.every(({ edge }) => edge === 0);
  const [sign, step] = [isSurvivalGap ? -1 : 1, 1e-5 * unit];
  const value = isCoefficient ? sign * centre[effectIndex]! : effectAt(centre);
  const gradient = centre.map((at, j) =>
    isCoefficient ? sign * Number(j === effectIndex) : (effectAt(centre.with(j, at + step)) - value) / step,
  );
  const along = (vector: number[]) => sum(vector.map((part, j) => part * gradient[j]!));
  const probabilities = bounds.map(() => 0);
  for (const [index, { fit }] of slices.entries()) {
    const share = Math.exp(logMasses[index]! - logTotal);
    if (share < NEGLIGIBLE) continue;
    const mean = value + along(fit.mode) - along(centre);
    const sd = Math.sqrt(along(solveFactored(fit.factor, gradient)));
    for (const [place, { edge, side }] of bounds.entries())
      probabilities[place]! += share * normalBelow(((side === "below" ? 1 : -1) * (edge - mean)) / sd);
  }
  return probabilities;
}
