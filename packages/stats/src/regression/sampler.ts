import { backSubstitute } from "../numerics/cholesky";
import { indexSampler, type Random } from "../numerics/random";
import { clamp, logSumExp, sum } from "../numerics/special";
import { REGRESSION_LIMITS } from "./families";
import { zeros } from "./likelihoods/likelihood";
import type { Model } from "./model";
import { kishSize, smoothWeights } from "./pareto";
import { logMassOf, type Slice } from "./slices";
import type { Sampling } from "./types";

export type Draw = { theta: number[]; arms: number[]; precision: number; logRatio: number };
export type Sample = { draws: Draw[]; weights: number[]; sampling: Sampling };

export const LARGEST_K = 0.7;
const PILOT = 600;
const MOST_PILOTS = 8;
/** The share of a pilot's draws that must be effective for it to be the last. */
const SETTLED = 0.4;
/** The share from which a pilot's own noise would cost more than matching it gains. */
const CLOSE = 0.8;
/** Draws times rows, a few seconds' work, which a slow fit may spend beyond its first three rounds. */
const PATIENCE = 5e7;
const MOST_DRAWS = 300_000;

/** A multivariate t around each slice's mode, moved and stretched along the axes of its Laplace fit. */
class Proposal {
  private readonly degrees: number;
  private readonly pick: (random: Random) => number;
  private readonly logMasses: number[];
  private shift: number[];
  private stretch: number[];

  constructor(
    private readonly model: Model,
    private readonly slices: Slice[],
    private readonly random: Random,
  ) {
    // As many degrees of freedom as dimensions cost a normal posterior about an eighth of its draws.
    this.degrees = Math.max(model.size, 6);
    this.logMasses = slices.map(logMassOf);
    this.pick = indexSampler(this.logMasses);
    this.shift = zeros(model.size);
    this.stretch = this.shift.map(() => 1);
  }

  /** Also writes the draw's place on the axes into `place`. */
  draw(place: number[]): Draw {
    const { model, random, degrees, shift, stretch } = this;
    const index = this.pick(random);
    const { fit, at } = this.slices[index]!;
    const { precision, logFactor } = at(random.uniform());
    const spread = Math.sqrt(degrees / (2 * Math.exp(random.logGamma(degrees / 2))));
    let squares = 0;
    for (let j = 0; j < model.size; j++) {
      const t = spread * random.normal();
      squares += t * t;
      place[j] = shift[j]! + stretch[j]! * t;
    }
    const theta = backSubstitute(fit.factor, place.slice());
    for (let j = 0; j < model.size; j++) theta[j]! += fit.mode[j]!;
    const logDensity =
      this.logMasses[index]! - fit.logVolume - ((degrees + model.size) / 2) * Math.log1p(squares / degrees);
    const arms = [0, 0];
    return { theta, arms, precision, logRatio: model.logAt(theta, precision, arms) + logFactor - logDensity };
  }

  /** Matches each axis to a pilot sample's mean and spread, which a skewed posterior needs. Says if that is enough. */
  adapt(): boolean {
    const places = Array.from({ length: PILOT }, () => zeros(this.model.size));
    const logRatios = places.map((place) => this.draw(place).logRatio);
    // Levelling the largest ratios keeps a poor pilot from collapsing on a few draws.
    const ceiling = logRatios.toSorted((a, b) => b - a)[PILOT / 30]!;
    const effective = kishSize(logRatios.map((log) => Math.exp(log - ceiling)));
    if (effective >= CLOSE * PILOT) return true;
    const levelled = logRatios.map((log) => Math.min(log, ceiling));
    const logTotal = logSumExp(levelled);
    const weights = levelled.map((log) => Math.exp(log - logTotal));
    const average = (of: (place: number[]) => number) =>
      sum(places.map((place, i) => weights[i]! * of(place)));
    this.shift = this.shift.map((_, j) => average((place) => place[j]!));
    this.stretch = this.stretch.map((old, j) =>
      Math.max(Math.sqrt(average((place) => (place[j]! - this.shift[j]!) ** 2)), 0.8 * old),
    );
    return effective >= SETTLED * PILOT;
  }
}

/** Draws until `wanted` are effective and the ratios' tail is light, or until the work allowed is spent. */
export function sample(model: Model, slices: Slice[], random: Random, wanted: number, rows: number): Sample {
  const proposal = new Proposal(model, slices, random);
  let pilots = 1;
  while (!proposal.adapt() && pilots < MOST_PILOTS) pilots++;

  const most = Math.floor(clamp(Math.min(PATIENCE / rows, 30 * wanted), 3 * wanted, MOST_DRAWS));
  const place = zeros(model.size);
  const draws: Draw[] = [];
  for (let count = wanted; ;) {
    while (draws.length < count) draws.push(proposal.draw(place));
    const { weights, k } = smoothWeights(draws.map(({ logRatio }) => logRatio));
    const effectiveDraws = kishSize(weights);
    if ((effectiveDraws >= wanted && k <= LARGEST_K) || count === most) {
      const checks = {
        mode: slices.every(({ fit }) => fit.isFound),
        paretoK: k <= LARGEST_K,
        effectiveDraws: effectiveDraws >= REGRESSION_LIMITS.effectiveDraws.least,
      };
      const converged = Object.values(checks).every(Boolean);
      const paretoK = Number.isFinite(k) ? k : null;
      return { draws, weights, sampling: { converged, draws: count, effectiveDraws, paretoK, checks } };
    }
    const growth = Math.max((1.03 * wanted) / effectiveDraws, k <= LARGEST_K ? 1 : 2);
    count = Math.min(Math.ceil(count * growth), most);
  }
}
