import { isOpenEnded, type Likelihood } from "../../distributions/component";
import { blur, NEGLIGIBLE_SHARE, stepFor } from "../../numerics/concave";
import { LOG_SQRT_2PI } from "../../numerics/special";
import { blurredWhereLevel, Edge, WIDE } from "./edge";

/** A step that resolves the bend of the logit or log link, to nine digits. */
export const LINK_DETAIL = 0.5;
/** Each lattice is this many times finer than the last. */
const REFINEMENT = 1.6;
/** Just under the step that a study needs alone, so that one lattice serves every large heterogeneity. */
const COARSEST = 0.9;
/** A sum reaches about this many standard deviations each way. A table that falls short grows by `MARGIN` nodes more. */
const SPREAD = 7;
const MARGIN = 5;
const MOST_NODES = 4000;
const SMALLEST_SUM = 1e-140;
/** The squared sum over the sum of squares, for a normal that is sampled every 0.91 standard deviations. */
const LEAST_BREADTH = 3.9;

/** A likelihood over its peak, at the multiples `first`, `first` + 1, … of a step from its centre. */
class Lattice {
  first = 0;
  values: number[] = [];

  constructor(
    private readonly study: Study,
    readonly step: number,
  ) {}

  /** Extends the table to hold this range of multiples, unless that would make it too long. */
  cover(from: number, to: number): boolean {
    const { values: known, step, study } = this;
    const knownFrom = known.length > 0 ? this.first : from;
    const first = Math.min(from, knownFrom);
    const last = Math.max(to, knownFrom + known.length - 1);
    if (!(last - first < MOST_NODES && Math.abs(first) < 1e9)) return false;
    if (last - first < known.length) return true;
    const { likelihood, logPeak } = study;
    const values: number[] = [];
    for (let node = first; node <= last; node++) {
      const index = node - knownFrom;
      values.push(
        index >= 0 && index < known.length
          ? known[index]!
          : Math.exp(likelihood.logAt(likelihood.landmark.centre + node * step) - logPeak),
      );
    }
    this.values = values;
    this.first = first;
    return true;
  }
}

/** One study with a binomial or Poisson likelihood, which is tabulated once for all heterogeneities that it can serve. */
export class Study {
  readonly logPeak: number;
  private readonly coarsest: number;
  private edge: Edge | undefined = undefined;
  private readonly lattices = new Map<number, Lattice>();

  constructor(readonly likelihood: Likelihood) {
    this.logPeak = likelihood.logAt(likelihood.landmark.centre);
    this.coarsest = COARSEST * stepFor(likelihood.landmark.scale, LINK_DETAIL);
  }

  /** The probability of its data as a function of the population mean, which will mostly lie between `from` and `to`. */
  marginal(tau: number, from: number, to: number): Pick<Likelihood, "logAt"> {
    const { likelihood } = this;
    if (tau === 0) return likelihood;
    if (!isOpenEnded(likelihood)) return new Marginal(this, tau).expect(from, to);
    if (tau < WIDE) {
      const marginal = new Marginal(this, tau);
      return { logAt: (mean) => blurredWhereLevel(likelihood, mean, tau) ?? marginal.logAt(mean) };
    }
    const edge = (this.edge ??= new Edge(likelihood));
    return { logAt: (mean) => edge.blurred(mean, tau) ?? blur(likelihood, mean, tau, LINK_DETAIL) };
  }

  /** The coarsest lattice with at most this step. */
  lattice(step: number): Lattice {
    const level = Math.max(Math.ceil(Math.log(this.coarsest / step) / Math.log(REFINEMENT)), 0);
    let lattice = this.lattices.get(level);
    if (!lattice)
      this.lattices.set(level, (lattice = new Lattice(this, this.coarsest / REFINEMENT ** level)));
    return lattice;
  }
}

/** The probability of a study's data as a function of the population mean, at one heterogeneity τ > 0. */
class Marginal {
  private readonly lattice: Lattice;
  /** The study's true value is expected this share of the way from its own estimate to the population mean. */
  private readonly shrinkage: number;
  /** (step / τ)², and the exponential of minus that. */
  private readonly curvature: number;
  private readonly decay: number;
  private readonly logFactor: number;
  private finer: Marginal | undefined = undefined;

  constructor(
    private readonly study: Study,
    private readonly tau: number,
    private readonly refinements = 0,
  ) {
    const { scale } = study.likelihood.landmark;
    this.shrinkage = (scale * scale) / (scale * scale + tau * tau);
    this.lattice = study.lattice(stepFor(tau * Math.sqrt(this.shrinkage), LINK_DETAIL) / (1 << refinements));
    const ratio = this.lattice.step / tau;
    this.curvature = ratio * ratio;
    this.decay = Math.exp(-this.curvature);
    this.logFactor = study.logPeak + Math.log(ratio) - LOG_SQRT_2PI;
  }

  /** Tabulates at once what these means will need, which is cheaper than doing so bit by bit. */
  expect(from: number, to: number): this {
    const { lattice, shrinkage, study } = this;
    const nodeFor = (mean: number) =>
      Math.round((shrinkage * (mean - study.likelihood.landmark.centre)) / lattice.step);
    const reach = Math.ceil(SPREAD * Math.sqrt(shrinkage / this.curvature)) + 2;
    lattice.cover(nodeFor(from) - reach, nodeFor(to) + reach);
    return this;
  }

  /** Sums outwards from the expected peak. The normal kernel follows a recurrence, so a term costs three products. */
  logAt(mean: number): number {
    const { lattice, curvature, decay } = this;
    const position = (mean - this.study.likelihood.landmark.centre) / lattice.step;
    const start = Math.round(position * this.shrinkage);
    const { values, first } = lattice;
    const at = start - first;
    if (!(at >= 0 && at < values.length)) return this.extended(mean, start, 8);

    const offset = start - position;
    let total = values[at]!;
    if (!(total > SMALLEST_SUM)) return this.direct(mean);
    let squares = total * total;
    let ratioUp = Math.exp(-curvature * (offset + 0.5));
    let ratioDown = decay / ratioUp;
    let kernelUp = 1;
    let kernelDown = 1;
    const room = Math.min(at, values.length - 1 - at);
    // The longer a sum, the more slowly its terms fall, and the more of them remain.
    for (let distance = 1, pair = total; pair * distance > NEGLIGIBLE_SHARE * total; distance++) {
      if (distance > room) return this.extended(mean, start, distance);
      kernelUp *= ratioUp;
      kernelDown *= ratioDown;
      ratioUp *= decay;
      ratioDown *= decay;
      const up = kernelUp * values[at + distance]!;
      const down = kernelDown * values[at - distance]!;
      pair = up + down;
      total += pair;
      squares += up * up + down * down;
    }
    // A larger kernel could lift a value that has underflowed.
    if (!(kernelUp + kernelDown < 1 / SMALLEST_SUM)) return this.direct(mean);
    if (!(total * total >= LEAST_BREADTH * squares)) return this.refined(mean);
    return this.logFactor + Math.log(total) - 0.5 * curvature * offset * offset;
  }

  private extended(mean: number, start: number, distance: number): number {
    const reach = MARGIN + distance + (distance >> 2);
    return this.lattice.cover(start - reach, start + reach) ? this.logAt(mean) : this.direct(mean);
  }

  /** Far from its peak, a likelihood can bend more sharply than the lattice resolves. */
  private refined(mean: number): number {
    if (this.refinements === 3) return this.direct(mean);
    return (this.finer ??= new Marginal(this.study, this.tau, this.refinements + 1)).logAt(mean);
  }

  private direct(mean: number): number {
    return blur(this.study.likelihood, mean, this.tau, LINK_DETAIL);
  }
}
