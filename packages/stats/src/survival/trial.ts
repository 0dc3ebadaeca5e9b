import type { Likelihood } from "../distributions/component";
import { Normal } from "../distributions/normal";
import { binary } from "../endpoints/binary";
import type { Landmark } from "../numerics/coordinate";
import { solveIncreasing } from "../numerics/solve";
import { logistic, softplus, sum } from "../numerics/special";
import type { NormalSpec } from "../schema/types";
import type { Branch } from "./branch";
import type { Guide } from "./priors/hazard";
import type { Baseline } from "./priors/intervals";
import type { SurvivalAnalysis } from "./types";

/** One interval of both arms. `logControl` and `logTreated` are of the exposures, and minus infinity with none. */
type Interval = { events: number; treated: number; logControl: number; logTreated: number };

/** How an interval's events divide between the arms: binomial, with the log odds β + `offset`. */
export type Split = { interval: number; events: number; n: number; offset: number; likelihood: Likelihood };

const logAdd = (a: number, b: number) =>
  b === -Infinity ? a : a > b ? a + softplus(b - a) : b + softplus(a - b);

/**
 * The current data, given the log hazard ratio β. In each interval the events of both arms are one Poisson count at the
 * control's hazard, over the control's exposure plus exp(β) times the treatment's. Their split is free of that hazard.
 */
export class Trial {
  readonly intervals: Interval[];
  /** Absent without a treatment arm, when nothing depends on β. */
  readonly effectPrior?: Normal;
  /** Its posteriors, by the prior of the hazards. */
  readonly branches = new WeakMap<Baseline, Branch>();
  private knownSplits?: Split[];
  private lastBeta = NaN;
  private readonly lastExposures: Float64Array;

  constructor(
    intervals: number,
    { control, treatment }: SurvivalAnalysis["current"] = {},
    prior?: NormalSpec,
  ) {
    this.lastExposures = new Float64Array(intervals);
    this.effectPrior = treatment && prior && new Normal(prior.mean, prior.sd);
    this.intervals = Array.from({ length: intervals }, (_, index) => ({
      events: (control?.events[index] ?? 0) + (treatment?.events[index] ?? 0),
      treated: treatment?.events[index] ?? 0,
      logControl: Math.log(control?.exposure[index] ?? 0),
      logTreated: Math.log(treatment?.exposure[index] ?? 0),
    }));
  }

  get splits(): Split[] {
    return (this.knownSplits ??= this.intervals.flatMap(
      ({ events: n, treated: events, logControl, logTreated }, interval) => {
        const offset = logTreated - logControl;
        if (n === 0 || !Number.isFinite(offset)) return [];
        return [
          { interval, events, n, offset, likelihood: binary.observe({ events, n }, "known").likelihood },
        ];
      },
    ));
  }

  /** Each interval's combined exposure. Many slices ask in turn for the same β, and the next call overwrites it. */
  logExposures(beta: number): Float64Array {
    const { intervals, lastExposures } = this;
    if (beta === this.lastBeta) return lastExposures;
    this.lastBeta = beta;
    for (let i = 0; i < intervals.length; i++)
      lastExposures[i] = logAdd(intervals[i]!.logControl, intervals[i]!.logTreated + beta);
    return lastExposures;
  }

  /** What owes nothing to the hazards' prior: the density of β, and the probability of the splits. */
  logAt(beta: number): number {
    let total = this.effectPrior?.logDensity(beta) ?? 0;
    for (const { likelihood, offset } of this.splits) total += likelihood.logAt(beta + offset);
    return total;
  }

  /**
   * Where β's posterior peaks, from the intervals that have a guide. An arm without events gets one, which marks the
   * edge that it sets.
   */
  landmarkUnder(guides: (Guide | undefined)[]): Landmark {
    const { mean, sd } = this.effectPrior!;
    const terms = this.intervals.flatMap(({ events, treated, logControl, logTreated }, index) => {
      const guide = guides[index];
      if (!guide || logTreated === -Infinity) return [];
      const offset = logTreated - logAdd(guide.logRate, logControl);
      return [{ treated, others: guide.shape + (events - treated), offset }];
    });
    const lacking = (values: number[]) => Math.max(1 - sum(values), 0) / terms.length;
    const moreTreated = lacking(terms.map(({ treated }) => treated));
    const moreOthers = lacking(terms.map(({ others }) => others));
    let information = 0;
    // The step that Newton's method would take, in standard deviations.
    const excess = (beta: number) => {
      let slope = (beta - mean) / sd ** 2;
      information = 1 + 1 / sd ** 2;
      for (const { treated, others, offset } of terms) {
        const share = logistic(beta + offset);
        const rest = logistic(-beta - offset);
        slope += (others + moreOthers) * share - (treated + moreTreated) * rest;
        information += (treated + moreTreated + others + moreOthers) * share * rest;
      }
      return slope / Math.sqrt(information);
    };
    const start = { centre: mean, scale: Math.min(sd, 0.2) };
    const centre = solveIncreasing((beta) => Math.asinh(excess(beta)), start, 0.05);
    return { centre, scale: 1 / Math.sqrt(information) };
  }
}
