import type {
  BorrowingReport,
  Curves,
  Decision,
  Figure,
  Note,
  Posterior,
  Quantiles,
  WarningCode,
} from "../result";
import type { Model, NormalSpec, PriorSpec } from "../schema/types";

/** One entry for each interval. */
export type SurvivalArm = { events: number[]; exposure: number[] };

/** Thresholds and criteria are hazard ratios, treatment over control. */
export type SurvivalModel = Pick<
  Model,
  "borrowing" | "noBorrowingPrior" | "thresholds" | "level" | "success"
> & {
  /** k ascending times make k + 1 intervals. */
  cuts: number[];
  /** Of the log hazard ratio. */
  effectPrior?: NormalSpec;
  /** Times at which to give survival, and up to which to give the restricted mean. */
  landmarks: number[];
  /** Where the fitted curves end. */
  horizon?: number;
  /** How many draws the sampled figures rest on. */
  draws: number;
};

export type SurvivalAnalysis = SurvivalModel & {
  endpoint: "timeToEvent";
  historical: SurvivalArm[];
  current?: { control?: SurvivalArm; treatment?: SurvivalArm };
};

/** Figures from independent draws. Each has its Monte Carlo standard error under the same name. */
export type Sampled<Figures = Quantiles> = Figures & { monteCarloError: Figures };
/** Of a bounded quantity, which always has a mean. */
export type SampledWithMean = Sampled<Quantiles & { mean: Figure }>;

export type LandmarkFigures = { time: number; survival: SampledWithMean; restrictedMean: SampledWithMean };
export type ArmFigures = { medianTime: Sampled; landmarks: LandmarkFigures[] };
export type ControlFigures = ArmFigures & { hazards: Sampled[] };

/** What one prior leads to. */
export type SurvivalInference = {
  control?: ControlFigures;
  treatment?: ArmFigures;
  /** The hazard ratio, by integration. */
  effect?: Posterior;
  /** Treatment minus control at each landmark. */
  differences?: LandmarkFigures[];
  decision?: Decision;
};

export type SurvivalBorrowing = Pick<
  BorrowingReport,
  | "informativeWeight"
  | "priorWeight"
  | "bayesFactor"
  | "discountPrior"
  | "discount"
  | "precisionPrior"
  | "precision"
  | "discrepancy"
> & {
  /** Commensurate and MAP: what the history says of each interval's hazard. */
  intervals?: BorrowingReport[];
};

/** The likelihood-ratio test of one hazard ratio against one for each interval. It uses no prior. */
export type Proportionality = {
  statistic: Figure;
  degrees: number;
  p: Figure;
  /** Each interval's own ratio with its exact confidence interval; `null` where the arms cannot be compared. */
  intervals: ({ estimate: Figure; lower: Figure; upper: Figure } | null)[];
};

export type SurvivalWarning = {
  code: WarningCode | "hazardsNotProportional" | "intervalWithoutData";
  message: string;
};

/** The pointwise median and interval of survival, and the largest Monte Carlo error among them. */
export type Band = { median: number[]; lower: number[]; upper: number[]; monteCarloError: number };
export type Bands = { control?: Band; treatment?: Band };
export type SurvivalCurves = Pick<Curves, "effect" | "discount" | "precision"> & {
  survival: Bands & { x: number[]; prior: Band; noBorrowing?: Bands };
};

export type SurvivalResult = SurvivalInference & {
  engineVersion: string;
  /** The model as it was fitted, with every default written out. */
  model: SurvivalModel;
  /** The control arm under the whole prior. */
  prior: ControlFigures;
  borrowing: SurvivalBorrowing;
  /** Of the control arm's total events at its exposures, under the informative part. */
  conflict?: { predictiveBelow: number; predictiveAbove: number; monteCarloError: number };
  proportionalHazards?: Proportionality;
  /** The same data under `prior`. Absent without a current control arm. */
  noBorrowing?: SurvivalInference & { prior: PriorSpec };
  /** The largest gap between two integration rules' distribution functions of the hazard ratio. */
  integrationError?: number;
  warnings: SurvivalWarning[];
  notes: Note[];
  /** Only on request. */
  curves?: SurvivalCurves;
};
