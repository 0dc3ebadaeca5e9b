import type { Likelihood } from "../../distributions/component";
import { LOG_SQRT_2PI, normalBelow } from "../../numerics/special";

const STEP = 0.25;
const REACH = 30;
/** From this heterogeneity on, and within this many of its standard deviations, the expansion is good to eight decimals. */
export const WIDE = 80;
const FARTHEST = 1.5;
const LEVEL_ERROR = 1e-11;

/** 1 if the likelihood is level below its edge, and −1 if above. */
const signOf = ({ decays }: Likelihood) => (decays.below.rate === 0 ? 1 : -1);

/**
 * The log likelihood averaged over Normal(x, sd²), far on its level side. There it is minus the expected number of
 * events, which is log-normal, and the error is at most that number's variance. Absent nearer the edge.
 */
export function blurredWhereLevel(likelihood: Likelihood, x: number, sd: number): number | undefined {
  const log = likelihood.logAt(x + (signOf(likelihood) * sd * sd) / 2);
  return log * log * Math.expm1(sd * sd) < LEVEL_ERROR ? log : undefined;
}

/**
 * A likelihood with no events, or only events, is the probability that a random edge lies on one side of θ. Seen from
 * a very wide normal, only the first three cumulants of that edge matter.
 */
export class Edge {
  private readonly sign: number;
  private readonly mean: number;
  private readonly variance: number;
  private readonly third: number;

  constructor(likelihood: Likelihood) {
    const { centre } = likelihood.landmark;
    const at = (offset: number) => Math.exp(likelihood.logAt(centre + offset));
    const cells = Array.from({ length: (2 * REACH) / STEP }, (_, index) => {
      const start = index * STEP - REACH;
      return { middle: start + STEP / 2, mass: Math.abs(at(start) - at(start + STEP)) };
    });
    const moment = (order: number, origin: number) =>
      cells.reduce((total, { middle, mass }) => total + mass * (middle - origin) ** order, 0);
    const mean = moment(1, 0);
    this.sign = signOf(likelihood);
    this.mean = centre + mean;
    // Sheppard's correction for the cells' width.
    this.variance = moment(2, mean) - STEP ** 2 / 12;
    this.third = moment(3, mean);
  }

  /** The log likelihood averaged over Normal(x, sd²), by Edgeworth's expansion. Absent in the normal's tails. */
  blurred(x: number, sd: number): number | undefined {
    const spread = Math.sqrt(sd * sd + this.variance);
    const z = (this.sign * (this.mean - x)) / spread;
    if (z < -FARTHEST) return undefined;
    const skew = (this.sign * this.third) / spread ** 3;
    return Math.log(normalBelow(z) + (skew / 6) * (z * z - 1) * Math.exp(-0.5 * z * z - LOG_SQRT_2PI));
  }
}
