import type { Likelihood } from "../../distributions/component";
import { blur, NEGLIGIBLE_SHARE, stepFor } from "../../numerics/concave";
import { LOG_SQRT_2PI } from "../../numerics/special";

/** A step that resolves the bend of the logit or log link, to nine digits. */
export const LINK_DETAIL = 0.5;
/** Each lattice is this many times finer than the last. */
const REFINEMENT = 1.6;
/** Just under the step that a study needs alone, so that one lattice serves every large heterogeneity. */
const COARSEST = 0.9;
const MARGIN = 10;
const MOST_NODES = 4000;
const SMALLEST_SUM = 1e-200;
/** A normal sampled every 0.91 standard deviations sums to this many times its peak. */
const LEAST_BREADTH = 2.75;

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
  private readonly lattices = new Map<number, Lattice>();

  constructor(readonly likelihood: Likelihood) {
    this.logPeak = likelihood.logAt(likelihood.landmark.centre);
    this.coarsest = COARSEST * stepFor(likelihood.landmark.scale, LINK_DETAIL);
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
export class Marginal {
  private readonly lattice: Lattice;
  /** The study's true value is expected this share of the way from its own estimate to the population mean. */
  private readonly shrinkage: number;
  /** (step / τ)², and the exponential of minus that. */
  private readonly curvature: number;
  private readonly decay: number;
  private readonly logFactor: number;
  private finer?: Marginal;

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

  /** Sums outwards from the expected peak. The normal kernel follows a recurrence, so a term costs three products. */
  logAt(mean: number): number {
    const { lattice, curvature, decay } = this;
    const position = (mean - this.study.likelihood.landmark.centre) / lattice.step;
    const start = Math.round(position * this.shrinkage);
    const { values, first } = lattice;
    const at = start - first;
    if (!(at >= 0 && at < values.length))
      return lattice.cover(start - 2 * MARGIN, start + 2 * MARGIN) ? this.logAt(mean) : this.direct(mean);

    const offset = start - position;
    const upwards = Math.exp(-curvature * (offset + 0.5));
    let total = values[at]!;
    let largest = total;
    if (!(total > SMALLEST_SUM)) return this.direct(mean);
    for (let direction = -1; direction <= 1; direction += 2) {
      let ratio = direction > 0 ? upwards : decay / upwards;
      let kernel = 1;
      let term = total;
      for (let index = at + direction; term > NEGLIGIBLE_SHARE * total; index += direction) {
        if (index < 0 || index >= values.length) return this.extended(mean, direction);
        kernel *= ratio;
        ratio *= decay;
        term = kernel * values[index]!;
        total += term;
        if (term > largest) largest = term;
      }
    }
    if (!(total < 1 / SMALLEST_SUM)) return this.direct(mean);
    if (total < LEAST_BREADTH * largest) return this.refined(mean);
    return this.logFactor + Math.log(total) - 0.5 * curvature * offset * offset;
  }

  private extended(mean: number, direction: number): number {
    const { first, values } = this.lattice;
    const more = MARGIN + (values.length >> 2);
    const end = direction < 0 ? first - more : first + values.length + more;
    return this.lattice.cover(end, end) ? this.logAt(mean) : this.direct(mean);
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
