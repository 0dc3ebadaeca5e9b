import { cholesky, solveFactored } from "../numerics/cholesky";
import { AccuracyError } from "../numerics/accuracy-error";
import { sum } from "../numerics/special";
import { emptyExpansion, type Expansion, type Likelihood } from "./likelihoods/likelihood";

export type NormalPrior = { mean: number; sd: number };

/** The normal approximation at the mode. `factor` is the information's Cholesky factor, and `logVolume` −log |factor|. */
export type Laplace = { mode: number[]; peak: number; factor: number[]; logVolume: number; isFound: boolean };

const MOST_STEPS = 200;
const MOST_HALVINGS = 60;
/** The squared distance from the mode, in standard deviations, at which the search ends. */
const TOLERANCE = 1e-12;

/**
 * A log posterior of θ: the history's φ, then `gaps` discrepancies that the current trial adds to its baselines.
 * Those are Normal(0, 1 / precision), whose constant is left out.
 */
export class Model {
  readonly size: number;

  constructor(
    readonly priors: NormalPrior[],
    private readonly current: Likelihood,
    private readonly history?: Likelihood,
    readonly gaps = 0,
  ) {
    this.size = priors.length + gaps;
  }

  currentOf(theta: number[]): number[] {
    const phi = theta.slice(0, this.priors.length);
    for (let k = 0; k < this.gaps; k++) phi[k]! += theta[phi.length + k]!;
    return phi;
  }

  logAt(theta: number[], precision: number, arms?: number[]): number {
    const { priors } = this;
    let squares = 0;
    for (let j = 0; j < this.size; j++) {
      const prior = priors[j];
      squares += prior ? ((theta[j]! - prior.mean) / prior.sd) ** 2 : precision * theta[j]! ** 2;
    }
    const history = this.history?.logAt(theta.slice(0, priors.length)) ?? 0;
    return this.current.logAt(this.currentOf(theta), arms) + history - squares / 2;
  }

  private expand(theta: number[], precision: number): Expansion {
    const { size, priors } = this;
    const shared = priors.length;
    const { gradient, information } = emptyExpansion(size);
    const add = (part: Expansion, count: number) => {
      for (let j = 0; j < count; j++) {
        gradient[j]! += part.gradient[j % shared]!;
        for (let k = 0; k <= j; k++) {
          const [a, b] = [j % shared, k % shared];
          information[j * size + k]! += part.information[Math.max(a, b) * shared + Math.min(a, b)]!;
        }
      }
    };
    add(this.current.expand(this.currentOf(theta)), size);
    if (this.history) add(this.history.expand(theta.slice(0, shared)), shared);
    theta.forEach((value, j) => {
      const weight = j < shared ? priors[j]!.sd ** -2 : precision;
      gradient[j]! -= weight * (value - (priors[j]?.mean ?? 0));
      information[j * size + j]! += weight;
    });
    return { gradient, information };
  }

  /** By Newton's method, halving any step that goes down. */
  laplace(precision = 0, start?: number[]): Laplace {
    const { size } = this;
    let mode = Array.from({ length: size }, (_, j) => start?.[j] ?? this.priors[j]?.mean ?? 0);
    let peak = this.logAt(mode, precision);
    for (let count = 0; ; count++) {
      const { gradient, information } = this.expand(mode, precision);
      // The damping outweighs rounding, where only a wide prior holds two columns apart.
      const factor = cholesky(information, size, 1e-12);
      let step = solveFactored(factor, gradient);
      const distance = sum(step.map((value, j) => value * gradient[j]!));
      if (!Number.isFinite(distance + peak)) throw new AccuracyError("the regression has no finite mode");
      const rounding = 1e-13 * Math.abs(peak);
      const isFound = distance < TOLERANCE + rounding;
      if (isFound || count === MOST_STEPS) {
        const logVolume = -sum(mode.map((_, j) => Math.log(factor[j * size + j]!)));
        return { mode, peak, factor, logVolume, isFound };
      }
      for (let halvings = 0; halvings < MOST_HALVINGS; halvings++) {
        const next = step.map((value, j) => mode[j]! + value);
        const value = this.logAt(next, precision);
        if (value >= peak - rounding) {
          [mode, peak] = [next, value];
          break;
        }
        step = step.map((part) => part / 2);
      }
    }
  }
}
