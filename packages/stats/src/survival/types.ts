import type {
  BorrowingReport,
  Curves,
  Decision,
  Figure,
  Posterior,
  Quantiles,
  Result,
  Summary,
} from "../result";
import type { Model, PriorSpec, TimeModel } from "../schema/types";

/** One entry for each of the model's intervals. */
export type SurvivalArm = { events: number[]; exposure: number[] };

/** Thresholds and criteria are hazard ratios, treatment over control. */
export type SurvivalModel = Model & TimeModel;

export type SurvivalData = {
  historical: SurvivalArm[];
  current?: { control?: SurvivalArm; treatment?: SurvivalArm };
};
export type SurvivalAnalysis = SurvivalModel & SurvivalData & { endpoint: "timeToEvent" };

/** Figures from independent draws. Each has its Monte Carlo standard error under the same name. */
export type Sampled<Figures = Quantiles> = Figures & { monteCarloError: Figures };
/** Of a bounded quantity, which always has a mean. */
export type SampledWithMean = Sampled<Quantiles & { mean: Figure }>;

export type LandmarkFigures = { time: number; survival: SampledWithMean; restrictedMean: SampledWithMean };
/** The summary itself is of survival at the first landmark. */
export type ArmFigures = Sampled<Summary> & { medianTime: Sampled; landmarks: LandmarkFigures[] };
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

export type SurvivalBorrowing = BorrowingReport & {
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

/** The pointwise median and interval of survival, and the largest Monte Carlo error among them. */
export type Band = { median: number[]; lower: number[]; upper: number[]; monteCarloError: number };
export type Bands = { control?: Band; treatment?: Band };

/** One entry for each distinct time. The curve is 1 before the first, and takes each value from its time on. */
export type KaplanMeier = {
  time: number[];
  /** Just before the time. Those censored at a time are still at risk of its events. */
  atRisk: number[];
  events: number[];
  censored: number[];
  survival: number[];
  /** Greenwood's interval on the log(−log) scale. It is `null` where survival is 1 or 0. */
  lower: Figure[];
  upper: Figure[];
  /** Where the curve and its interval reach one half; `null` if one never does. */
  medianTime: Quantiles;
  /** At each of the times that were asked for. */
  numbersAtRisk: number[];
};

/** A study or arm that has only figures by interval has no curve. Numbers at risk are at the `riskTimes`. */
export type Observed = {
  riskTimes: number[];
  historical: (KaplanMeier | null)[];
  control?: KaplanMeier;
  treatment?: KaplanMeier;
};

export type SurvivalCurves = Pick<Curves, "effect" | "discount" | "precision"> & {
  survival: Bands & { x: number[]; prior: Band; noBorrowing?: Bands };
  observed: Observed;
};

/** Its effective sample sizes are numbers of events. */
export type SurvivalResult = Result &
  SurvivalInference & {
    model: SurvivalModel;
    /** The data on the model's cuts. It has no studies if the method borrows from none. */
    intervals: SurvivalData;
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
    curves?: SurvivalCurves;
  };

export const isSurvival = (result: Result): result is SurvivalResult => "intervals" in result;
