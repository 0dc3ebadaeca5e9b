import { type Distribution, only } from "../distributions/distribution";
import { priorWithoutBorrowing as armPriorWithoutBorrowing } from "../methods/no-borrowing";
import { mixByOdds } from "../methods/robust";
import { AccuracyError } from "../numerics/accuracy-error";
import { logistic, sum } from "../numerics/special";
import type { Borrowing, PriorSpec } from "../schema/types";
import { Branch } from "./branch";
import { baselineFor, statedBaseline } from "./priors/baseline";
import type { Baseline, Past } from "./priors/intervals";
import { sharedWeightRule } from "./priors/weight";
import type { Random } from "../numerics/random";
import type { Trial } from "./trial";
import type { SurvivalArm, SurvivalModel } from "./types";

const TOLERANCE = 1e-6;

/** The control's whole prior. One indicator chooses between a robust prior's parts in all intervals at once. */
export type ControlPrior = {
  informative: Baseline;
  robust?: { vague: Baseline; logOdds(control?: SurvivalArm): number };
};

export const controlPrior = (borrowing: Borrowing, past: Past): ControlPrior => ({
  informative: baselineFor(borrowing, past),
  robust: borrowing.robust && {
    vague: statedBaseline(borrowing.robust.vague, past),
    logOdds: sharedWeightRule(borrowing.robust, borrowing, past),
  },
});

/** `exposure` is the control arm's, in each interval. */
export const priorWithoutBorrowing = (
  { borrowing, noBorrowingPrior }: SurvivalModel,
  exposure: number[],
): PriorSpec =>
  armPriorWithoutBorrowing(
    { endpoint: "count", borrowing, noBorrowingPrior },
    { events: 0, exposure: sum(exposure) },
  );

/** Joint draws. Draw i has the control's log hazards from `logHazards[i · intervals]` on. */
export type Draws = { logRatios: Float64Array; logHazards: Float64Array };

export class JointPosterior {
  readonly informative: Branch;
  readonly vague?: Branch;
  /** The informative part's log odds before the update, and what the data add to them. */
  readonly priorLogOdds: number;
  readonly logBayesFactor: number;

  /** `control` matters only to a self-adapting weight. */
  constructor(
    { informative, robust }: ControlPrior,
    private readonly trial: Trial,
    control?: SurvivalArm,
  ) {
    this.informative = Branch.of(informative, trial);
    this.vague = robust && Branch.of(robust.vague, trial);
    this.priorLogOdds = robust?.logOdds(control) ?? Infinity;
    this.logBayesFactor = this.vague ? this.informative.logEvidence - this.vague.logEvidence : 0;
  }

  get informativeWeight(): number {
    return logistic(this.priorLogOdds + this.logBayesFactor);
  }

  /** Of the log hazard ratio. The trial must have a treatment arm. */
  get effect(): Distribution {
    const informative = only(this.informative.effect);
    if (!this.vague) return informative;
    return mixByOdds(this.priorLogOdds + this.logBayesFactor, informative, only(this.vague.effect));
  }

  /** An estimate of the largest error in a probability about the hazard ratio. Throws if it is too large. */
  checkedError(): number {
    const weight = this.informativeWeight;
    const error = weight * this.informative.error + (1 - weight) * (this.vague?.error ?? 0);
    if (!(error < TOLERANCE))
      throw new AccuracyError("two integration rules disagree about the hazard ratio");
    return error;
  }

  sample(size: number, random: Random): Draws {
    const { length } = this.trial.intervals;
    const draws = { logRatios: new Float64Array(size), logHazards: new Float64Array(size * length) };
    const [informative, vague] = [this.informative.slices, this.vague?.slices];
    const weight = this.informativeWeight;
    for (let draw = 0; draw < size; draw++) {
      const part = vague && random.uniform() > weight ? vague : informative;
      draws.logRatios[draw] = part.draw(random).draw(draws.logHazards, draw * length, random);
    }
    return draws;
  }
}
