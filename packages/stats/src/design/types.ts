import type { BorrowingSetting } from "../methods/definitions";
import type { Figure, Note } from "../result";
import type { Analysis, AnalysisInput, ArmSize, Criterion, PriorSpec, ProperSpec } from "../schema/types";

/** Without a control arm, or with one of size 0, the control is wholly external. */
export type Sizes = { control?: ArmSize; treatment?: ArmSize; effect?: ArmSize };

/** A true value on the response scale, or a distribution of it, which gives assurance. */
export type TrueValue = number | ProperSpec;
/** Beside a `control`, `effect` is on the contrast's scale, but a normal distribution of a ratio is of its logarithm. */
export type Truth = {
  /** For a time to event, survival at the first landmark. */
  control?: TrueValue;
  treatment?: TrueValue;
  effect?: TrueValue;
  /** For a time to event, in place of `control` and of `effect`: a value for each interval. */
  hazards?: number[];
  ratios?: number[];
};

/** How a trial of a time to event is run. */
export type Conduct = {
  /** Participants enter at independent, uniform times over this period. */
  accrual: number;
  /** From the end of accrual to the analysis. */
  followUp: number;
  /** The analysis comes sooner if both arms together reach this many events. */
  events?: number;
  /** Each participant is censored this long after their own entry. */
  cutoff?: number;
  /** The hazard of leaving follow-up, in either arm. */
  dropout: number;
};

export type SimulationSettings = {
  /** At each truth. */
  trials: number;
  seed: number;
  /** A model with propensity weights: the share of the history's size that they are expected to keep. */
  overlap?: number;
};

export type Span = { from: number; to: number };

/** A limit on the type I error for every true control value in the span. A trial with one arm's data needs no span. */
export type ErrorLimit = Partial<Span> & { typeOneError: number };

export type Questions = {
  /** `vary: "both"` keeps the allocation ratio; `"control"` keeps the treatment arm's size. */
  sampleSize?: { power: number; truth: Truth; vary?: "both" | "control" };
  /** The lowest probability bound of the main criterion that keeps to the limit. */
  bound?: ErrorLimit;
  /** The most borrowing that keeps to the limit. */
  borrowing?: ErrorLimit & { vary: BorrowingSetting };
};

export type DesignFields = {
  design: Sizes;
  success: Criterion[];
  truths: Truth[];
  /** The span of the curves, and the true effect at which they give the power. */
  drift?: Partial<Span> & { effect?: number };
  solve?: Questions;
  conduct?: Conduct;
  /** A time to event and a model with covariates are simulated. */
  simulation?: SimulationSettings;
};
export type Design = Omit<Analysis, "current"> & DesignFields;
export type DesignInput = Omit<AnalysisInput, "current"> &
  Omit<DesignFields, "truths"> & { truths?: Truth[] };

/** Of the posterior mean and the equal-tailed interval of what the rule judges. A ratio's are on the log scale. */
export type Estimation = { bias: Figure[]; meanSquaredError: Figure[]; coverage: Figure[]; width: Figure[] };

export type DriftSeries = {
  /** With the true effect at the main criterion's threshold. Only where the axis is a true control value. */
  typeOneError?: number[];
  /** The type I error with the true control at `history`, if that lies in the span. */
  noDrift?: number;
  /** With the true effect at `effect`, or at `x` where the axis is what the rule judges. `null` where that cannot be. */
  power?: Figure[];
  /** At the same truths as the power, or without one as the type I error. */
  estimation?: Estimation;
};

export type DriftCurves = DriftSeries & {
  /** What `x` is the true value of: the control arm beside a treatment arm, or the one parameter that is judged. */
  axis: "control" | "judged";
  x: number[];
  /** The median of the prior's informative part: no drift. */
  history?: number;
  nullEffect: number;
  effect?: number;
  /** One minus the main criterion's bound. */
  nominal: number;
  /** The largest type I error in the span, and where it is. */
  worst: { typeOneError: number; at: number };
  noBorrowing?: DriftSeries & { worst: DriftCurves["worst"] };
  /**
   * Where borrowing gives no less power, and a type I error no higher than the nominal or than without it. On a judged
   * axis, where it gives a smaller mean squared error. Absent if there is nothing to compare.
   */
  helps?: Span[];
};

/** The outcomes from `lower` to `upper` succeed. An end is `null` where it is open. Events include both ends. */
export type Interval = { lower: number | null; upper: number | null };

export type Boundary =
  /** For each control outcome, the treatment outcomes that succeed, or `null` if none does. */
  | { arms: 2; discrete: boolean; control: number[]; treatment: (Interval | null)[]; treatmentSpan: Span }
  | { arms: 1; discrete: boolean; span: Span; intervals: Interval[] };

/** Stands where a question has no answer within the limits. */
export type Unanswered = { reason: string };

export type SolvedSize = { design: Sizes; power: number; events?: number };
export type Answers = {
  sampleSize?:
    | Unanswered
    | (SolvedSize & {
        noBorrowing?: SolvedSize | Unanswered;
        /** Control participants or exposure; for an effect, the share of the information. Negative if borrowing costs. */
        saved?: number;
      });
  bound?: Unanswered | { criteria: number[]; probability: number; typeOneError: number; success: number[] };
  borrowing?: Unanswered | { vary: BorrowingSetting; value: number; typeOneError: number; success: number[] };
};

/** A figure at each truth, with its Monte Carlo standard error. */
export type Averages = { mean: number[]; monteCarloError: number[] };

export type SimulationReport = SimulationSettings & {
  /** Of `success`, and of `noBorrowing.success`. */
  monteCarloError: number[];
  noBorrowingError?: number[];
  /** What borrowing adds to the probability of success, in the same trials. */
  gain?: Averages;
  /** A time to event: in both arms at the analysis, and from the start of accrual until then. */
  events?: Averages;
  duration?: Averages;
};

export type DesignResult = {
  engineVersion: string;
  /** The probability of success at each truth. */
  success: number[];
  /** With curves or on request. A trial with a wholly external control has none. */
  noBorrowing?: { prior?: PriorSpec; success: number[]; boundary?: Boundary };
  drift?: DriftCurves;
  boundary?: Boundary;
  solved?: Answers;
  simulation?: SimulationReport;
  notes: Note[];
};

export type DesignOptions = {
  /** Adds the same trial without borrowing. */
  compare?: boolean;
  /** Adds that, the curves against drift and the decision boundary. */
  curves?: boolean;
  /** Adds bias, mean squared error, coverage and interval width to the curves. */
  estimation?: boolean;
  onProgress?: (fraction: number) => void;
};
