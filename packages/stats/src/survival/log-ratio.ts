import { FAST, type Maybe, type Moments } from "../distributions/component";
import { combine } from "../distributions/moments";
import type { Normal } from "../distributions/normal";
import { type Quantity, RATE } from "../distributions/quantity";
import { Tabulated } from "../distributions/tabulated";
import { AccuracyError } from "../numerics/accuracy-error";
import type { Landmark } from "../numerics/coordinate";
import { gaussRule } from "../numerics/gauss";
import { integrate, type LogFunction } from "../numerics/quadrature";

const STEPS_PER_PANEL = 8;
/** In logs. A panel this light is not checked. */
const NEGLIGIBLE = 21;
/** No number holds the ratio at a log ratio beyond this. */
const FARTHEST = 710;
const UNBOUNDED = {
  reason:
    "It rests on the far tail of the effect's prior, since the data hardly bound the hazard ratio above.",
};

/** The posterior of the log hazard ratio. `quick` is an interpolated stand-in for `exact`. */
export class LogRatio extends Tabulated {
  constructor(
    private readonly joint: { quick: LogFunction; exact: LogFunction },
    landmarks: Landmark[],
    private readonly prior: Normal,
    private readonly rateAbove: number,
  ) {
    super(joint.quick, landmarks, { below: FAST, above: FAST });
  }

  /** The largest gap between the distribution function and one by Gauss-Legendre panels on the exact density. */
  error(): number {
    const { nodes, step, coordinate } = this.quadrature;
    const heavy = nodes.filter(({ logMass }) => logMass > this.logTotal - NEGLIGIBLE);
    let [below, largest, reached] = [0, 0, -Infinity];
    for (const { index } of heavy) {
      if (index < reached) continue;
      const start = Math.max(index - 1, reached);
      reached = start + STEPS_PER_PANEL;
      const { points, weights } = gaussRule([start * step, reached * step]);
      for (const [node, u] of points.entries()) {
        const beta = coordinate.toX(u);
        below += weights[node]! * coordinate.slope * Math.exp(this.joint.exact(beta) - this.logTotal);
      }
      largest = Math.max(largest, Math.abs(below - this.tail(coordinate.toX(reached * step), "below")));
    }
    return largest;
  }

  /** Where the likelihood falls more slowly than the ratio's square grows, a moment's mass lies far beyond the bulk. */
  override moments(quantity: Quantity): Moments | undefined {
    if (quantity !== RATE || this.rateAbove > 2.5) return undefined;
    const logMean = this.logExpectation(1, (beta) => beta);
    const logSquare = (origin: number) => (beta: number) =>
      2 * (Math.max(beta, origin) + Math.log(-Math.expm1(-Math.abs(beta - origin))));
    const logVariance =
      typeof logMean === "number" && Math.exp(logMean) < Infinity
        ? this.logExpectation(2, logSquare(logMean))
        : logMean;
    return { mean: combine([logMean], Math.exp), variance: combine([logVariance], Math.exp) };
  }

  private logExpectation(order: number, logValue: LogFunction): Maybe {
    const { mean, sd } = this.prior;
    const far = { centre: mean + sd * sd * Math.max(order - this.rateAbove, 0), scale: sd };
    if (far.centre > FARTHEST) return UNBOUNDED;
    try {
      return integrate((beta) => this.logDensity(beta) + logValue(beta), [...this.landmarks, far]);
    } catch (error) {
      if (error instanceof AccuracyError) return UNBOUNDED;
      throw error;
    }
  }
}
