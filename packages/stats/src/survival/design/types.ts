import type { Note } from "../../result";
import type { Criterion, NormalSpec, PriorSpec } from "../../schema/types";
import type { SurvivalAnalysis } from "../types";

export type Conduct = {
  /** Absent, or of size 0, when the control is wholly external. */
  control?: { n: number };
  treatment: { n: number };
  /** Participants enter at independent, uniform times over this period. */
  accrual: number;
  /** From the end of accrual to the analysis. */
  followUp: number;
  /** The analysis comes sooner if both arms together reach this many events. */
  events?: number;
  /** The hazard of leaving follow-up, in either arm. */
  dropout: number;
};

/** A list has one entry for each interval. A normal is of the log hazard ratio, and gives assurance. */
export type SurvivalTruth = { control: number | number[]; effect: number | number[] | NormalSpec };

export type SurvivalDesign = Omit<SurvivalAnalysis, "current"> & {
  effectPrior: NormalSpec;
  success: Criterion[];
  design: Conduct;
  truths: SurvivalTruth[];
  /** `trials` at each truth. */
  simulation: { trials: number; seed: number };
};

/** Some trials at one truth. Its result depends only on the design and these numbers. */
export type Chunk = { truth: number; index: number; trials: number };

/** Totals over a chunk's trials. `both` counts those that succeed with and without borrowing. */
export type Tally = {
  successes: number;
  withoutBorrowing: number;
  both: number;
  events: number;
  squaredEvents: number;
  duration: number;
  squaredDuration: number;
};

/** A figure at each truth, with its Monte Carlo standard error. */
export type Averages = { mean: number[]; monteCarloError: number[] };

export type SurvivalDesignResult = {
  engineVersion: string;
  simulation: SurvivalDesign["simulation"];
  /** The probability of success at each truth. */
  success: number[];
  monteCarloError: number[];
  /** The same trials under `prior`. `gain` is what borrowing adds. A wholly external control has none. */
  noBorrowing?: { prior: PriorSpec; success: number[]; monteCarloError: number[]; gain: Averages };
  /** In both arms, at the analysis. */
  events: Averages;
  /** From the start of accrual to the analysis. */
  duration: Averages;
  notes: Note[];
};
