import type { Likelihood } from "../../distributions/component";
import { Normal } from "../../distributions/normal";
import { Bell, bellNear, type Core, coreOf, type Peaked } from "../../numerics/bell";
import { collect } from "../../numerics/collect";
import { blur, massOf } from "../../numerics/concave";
import type { Landmark } from "../../numerics/coordinate";
import { LOG_SQRT_2PI } from "../../numerics/special";
import type { NormalSpec } from "../../schema/types";
import { LINK_DETAIL, Study } from "./study";

/** The random-effects model at one heterogeneity τ. Each density is joint with the history, so its integral is the evidence. */
export interface Slice {
  /** The probability of the history. */
  readonly logEvidence: number;
  /** Of the population mean μ. */
  readonly mean: number;
  readonly variance: number;
  readonly population: Peaked;
  /** Of a new study's true value. */
  readonly predictive: Peaked;
  /** Of one historical study's true value. */
  shrunken(study: number): Peaked;
  /** log E[exp(order · μ)] */
  logGrowth(order: number): number;
}

class ScaledNormal implements Peaked {
  readonly landmark: Landmark;
  private readonly logPeak: number;

  constructor(logTotal: number, centre: number, scale: number) {
    this.landmark = { centre, scale };
    this.logPeak = logTotal - Math.log(scale) - LOG_SQRT_2PI;
  }

  logAt(x: number): number {
    const z = (x - this.landmark.centre) / this.landmark.scale;
    return this.logPeak - 0.5 * z * z;
  }
}

/** Normal likelihoods give everything in closed form. For others, this says where to look. */
export class NormalSlice implements Slice {
  readonly logEvidence: number;
  readonly mean: number;
  readonly variance: number;
  readonly population: Peaked;
  readonly predictive: Peaked;

  constructor(
    private readonly estimates: Landmark[],
    prior: NormalSpec,
    private readonly tau: number,
  ) {
    let mean = prior.mean;
    let variance = prior.sd ** 2;
    let logEvidence = 0;
    for (const { centre, scale } of estimates) {
      const own = scale * scale + tau * tau;
      const spread = variance + own;
      const gap = centre - mean;
      logEvidence -= 0.5 * ((gap * gap) / spread + Math.log(spread)) + LOG_SQRT_2PI;
      // Measured from the more certain of the two, which a far, vague one must not blur.
      mean = variance < own ? mean + gap * (variance / spread) : centre - gap * (own / spread);
      variance *= own / spread;
    }
    this.logEvidence = logEvidence;
    this.mean = mean;
    this.variance = variance;
    this.population = new ScaledNormal(logEvidence, mean, Math.sqrt(variance));
    this.predictive = new ScaledNormal(logEvidence, mean, Math.sqrt(variance + tau * tau));
  }

  shrunken(study: number): Peaked {
    const { centre, scale } = this.estimates[study]!;
    const shrinkage = (scale * scale) / (scale * scale + this.tau ** 2);
    const variance = shrinkage * (this.tau ** 2 + shrinkage * this.variance);
    return new ScaledNormal(this.logEvidence, centre + shrinkage * (this.mean - centre), Math.sqrt(variance));
  }

  logGrowth(order: number): number {
    return order * (this.mean + (order * this.variance) / 2);
  }
}

/** A density of the population mean is needed farther out than those that are averages of it. */
type Cores = Record<"population" | "marginal" | "predictive" | "shrunken", Core>;

/** In units of a slice's `detail`: a likelihood's own peak is no wider than the first, and one wider than the second is the prior's. */
const WIDEST = 3;
const LOPSIDED = 8;

/** Exact binomial or Poisson likelihoods. They are log-concave, and so is every integral of them here. */
class ExactSlice implements Slice {
  readonly logEvidence: number;
  readonly mean: number;
  readonly variance: number;
  readonly population: Peaked;
  private readonly marginals: Pick<Likelihood, "logAt">[];
  /** Heterogeneity smooths the link's bend. */
  private readonly detail: number;
  /** Where the density falls steeply, if its mass lies far off on the level side of studies without events. */
  private readonly cliff: Landmark | undefined;
  private knownPredictive: Peaked | undefined = undefined;

  constructor(
    private readonly studies: Study[],
    prior: Normal,
    private readonly tau: number,
    private readonly guess: NormalSlice,
    private readonly cores: Cores,
  ) {
    const { centre, scale } = guess.population.landmark;
    const reach = cores.population.reach * scale;
    const marginals = collect(studies, (study) => study.marginal(tau, centre - reach, centre + reach));
    this.marginals = marginals;
    this.detail = LINK_DETAIL * Math.sqrt(1 + tau * tau);
    const population = bellNear(
      (mean) => {
        let total = prior.logDensity(mean);
        for (let i = 0; i < marginals.length; i++) total += marginals[i]!.logAt(mean);
        return total;
      },
      guess.population.landmark,
      cores.population,
      WIDEST * this.detail,
    );
    const { logTotal, mean, variance } = massOf(population, this.detail);
    this.logEvidence = logTotal;
    this.mean = mean;
    this.variance = variance;
    this.cliff = variance > (LOPSIDED * this.detail) ** 2 ? population.landmark : undefined;
    population.landmark = { centre: mean, scale: Math.sqrt(variance) };
    this.population = population;
  }

  get predictive(): Peaked {
    const { population, tau } = this;
    if (tau === 0) return population;
    if (this.knownPredictive) return this.knownPredictive;
    const widened = ({ centre, scale }: Landmark) => ({
      centre,
      scale: Math.sqrt(scale * scale + tau * tau),
    });
    const predictive = new Bell(
      (theta) => blur(population, theta, tau, this.detail),
      widened(this.cliff ?? population.landmark),
      this.cores.predictive,
    );
    predictive.landmark = widened(population.landmark);
    return (this.knownPredictive = predictive);
  }

  /** The study's likelihood times its prediction from the others. */
  shrunken(study: number): Peaked {
    const { population, tau } = this;
    if (tau === 0) return population;
    const { likelihood } = this.studies[study]!;
    const marginal = new Bell(
      (mean) => this.marginals[study]!.logAt(mean),
      population.landmark,
      this.cores.marginal,
    );
    const own = likelihood.landmark;
    // What the others say of the mean, were everything normal. A study that says nearly all leaves next to nothing.
    const share = Math.min(this.variance / (own.scale ** 2 + tau * tau), 0.999);
    const others: Peaked = {
      landmark: {
        centre: this.mean + ((this.mean - own.centre) * share) / (1 - share),
        scale: Math.sqrt(this.variance / (1 - share)),
      },
      logAt: (mean) => population.logAt(mean) - marginal.logAt(mean),
    };
    return new Bell(
      (theta) => likelihood.logAt(theta) + blur(others, theta, tau, this.detail),
      this.guess.shrunken(study).landmark,
      this.cores.shrunken,
    );
  }

  logGrowth(order: number): number {
    return massOf(this.population, this.detail, order).logTotal - this.logEvidence;
  }
}

export function exactSlices(likelihoods: Likelihood[], meanPrior: NormalSpec): (tau: number) => Slice {
  const studies = collect(likelihoods, (likelihood) => new Study(likelihood));
  const estimates = collect(likelihoods, ({ landmark }) => landmark);
  const prior = new Normal(meanPrior.mean, meanPrior.sd);
  const cores = { population: coreOf(10), marginal: coreOf(10), predictive: coreOf(7), shrunken: coreOf(7) };
  return (tau) => new ExactSlice(studies, prior, tau, new NormalSlice(estimates, meanPrior, tau), cores);
}
