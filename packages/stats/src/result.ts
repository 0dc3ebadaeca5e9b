import type { RegressionReport } from "./regression/report-types";
import type { RegressionWarning } from "./regression/types";
import type { Criterion, MixtureSpec, Model, PriorSpec } from "./schema/types";

/** A figure that does not exist is `null`, and the result's notes say why. */
export type Figure = number | null;
export type Quantiles = { median: Figure; lower: Figure; upper: Figure };
export type Summary = Quantiles & { mean: Figure; sd: Figure };

export type Posterior = Summary & {
  /** P(value > threshold), on the quantity that the thresholds refer to. */
  above?: number[];
  logMean?: Figure;
  logSd?: Figure;
};

export type Decision = { met: boolean; criteria: (Criterion & { posterior: number; met: boolean })[] };

/** What one prior leads to. An `effect` endpoint has `effect` alone; one arm alone has no `effect`. */
export type Inference = {
  control?: Posterior;
  treatment?: Posterior;
  effect?: Posterior;
  decision?: Decision;
};

export type BorrowingReport = {
  /** Robust: the informative part's posterior probability. */
  informativeWeight?: number;
  /** The informative part's prior weight, as a self-adapting rule chose it. */
  priorWeight?: number;
  bayesFactor?: Figure;
  informative?: Summary;
  vague?: Summary;
  /** Commensurate: the true historical parameter given the history, on the response scale. */
  history?: Summary;
  /** Commensurate: current minus true historical parameter under the prior, on the link scale. */
  discrepancy?: { sd: Figure; lower: Figure; upper: Figure; beyond: number[] };
  /**
   * The same on the response scale, were the true historical value exactly `centre`. `within` is the distance
   * from it that has probability `level`; `beyond` follows `clinicalTolerances`.
   */
  implied?: { centre: number; lower: Figure; upper: Figure; within: Figure; beyond: number[] };
  /** An unknown precision, before and after the current data. */
  precisionPrior?: Summary;
  precision?: Summary;
  /** τV / (1 + τV): the weight on the true historical value. */
  shrinkage?: Summary;
  /** V / (V + 1/τ + SE²): the weight on the historical estimate, where that is uncertain. */
  shrinkageOnEstimate?: Summary;
  /** Normalized power: the discount, before and after the current data. */
  discountPrior?: Summary;
  discount?: Summary;
  /** MAP: the between-study standard deviation on the link scale, before and after the history. */
  heterogeneityPrior?: Summary;
  heterogeneity?: Summary;
  /** MAP: the centre of the studies' true values given the history, on the response scale. */
  populationMean?: Quantiles;
  /** MAP: the true value of a new study, which is the prior without any vague part. */
  prediction?: Quantiles;
};

export type EffectiveSampleSize = {
  moment: Figure;
  elir: Figure;
  elirResponseScale?: Figure;
  /** Present when the prior has no closed form, and both ELIRs are those of the result's `mixture`. */
  elirOf?: "mixture";
  /** After the data: the posterior's size by moments, less that of the posterior without borrowing. It can be negative. */
  borrowed?: Figure;
};

/** A conjugate stand-in for a prior that has no closed form. No inference uses it. */
export type MixtureFit = {
  /** For the whole prior: a robust prior's vague components come last, as stated. */
  prior: MixtureSpec;
  /** Robust: for the informative part alone. */
  informative?: MixtureSpec;
  /** The Kullback-Leibler divergence of the mixture from the exact informative part. */
  divergence: Figure;
  /** The largest gap between their distribution functions. */
  largestGap: number;
};

export type Conflict = { predictiveBelow: Figure; predictiveAbove: Figure; z?: number; p?: number };

/** How far a single-arm trial's external control may be off before the decision changes. */
export type BiasAllowance = {
  /** True control minus assumed control, on the link scale. */
  shift: Figure;
  /** The control's median after that shift, on the response scale. */
  control: Figure;
};

export type WarningCode =
  | "historyTreatedAsExact"
  | "impossibleValues"
  | "implausibleValues"
  | "precisionNotLearned"
  | "precisionAtBoundary"
  | "discountNotLearned"
  | "discountAtBoundary"
  | "heterogeneityNotLearned"
  | "heterogeneityAtBoundary"
  | "studiesDisagree"
  | "overdispersed"
  | "vaguePartTooWide"
  | "selfAdaptingOffCentre"
  | "armWithoutEvents"
  | RegressionWarning["code"]
  | "hazardsNotProportional";
/** `message` is one or two plain sentences: the consequence, the figure, the likely cause. */
export type Warning = { code: WarningCode; message: string };
/** Why the figure at the dotted `path`, or every figure under it, is `null` or needs care. */
export type Note = { path: string; reason: string };

/** Densities on the response scale, at the shared, ascending `x`. */
export type ParameterCurves = {
  x: number[];
  /** All the history at full weight. */
  history?: number[];
  prior?: number[];
  /** The mixture fitted to the prior. */
  mixture?: number[];
  /** The current likelihood, scaled to unit area. */
  data?: number[];
  posterior?: number[];
  noBorrowing?: number[];
  treatment?: number[];
};
/** An estimate and its interval, on the response scale. */
export type Estimate = { estimate: number; lower: number; upper: number };
/** Densities of a method's unknown setting, at the ascending `x`. */
export type SettingCurves = { x: number[]; prior: number[]; posterior?: number[] };

export type Curves = {
  /** The borrowed parameter: the control arm, or the effect. Absent when it has only a flat prior. */
  parameter?: ParameterCurves;
  /** The contrast of two arms. Ratios are densities of the logarithm, at ratios `x`. */
  effect?: { x: number[]; logScale: boolean; posterior: number[]; noBorrowing?: number[] };
  /** The observed or planned arm's outcome under the prior's informative part: events, a mean or an estimate. */
  predictive?: { x: number[]; y: number[]; discrete: boolean; observed?: number };
  /** An unknown precision: densities of its logarithm, at precisions `x`. */
  precision?: SettingCurves;
  discount?: SettingCurves;
  /** MAP: before and after the history. */
  heterogeneity?: SettingCurves;
  /** MAP, in the order of `historical`: each study alone, and its true value's posterior median given them all. */
  forest?: { own: Estimate; shrunken: Estimate }[];
  /**
   * `ess.borrowed` at each plausible outcome `x` of the observed or planned arm. `mean` weighs them by `predictive`,
   * and `maximum` is reached at the outcome `at`.
   */
  borrowed?: { x: number[]; y: number[]; mean: number; maximum: number; at: number };
};

export type Result = Inference & {
  engineVersion: string;
  /** The model as it was fitted, with every default written out. */
  model: Model;
  prior: Summary;
  /** Prior probability outside the model's `possible` and `plausible` bounds. */
  priorMass?: { impossible?: number; implausible?: number };
  borrowing: BorrowingReport;
  /** Present when the prior has no closed form. */
  mixture?: MixtureFit;
  ess: EffectiveSampleSize;
  conflict?: Conflict;
  /** The same data under `prior`. Absent when the borrowed parameter has no current data. */
  noBorrowing?: Inference & { prior: PriorSpec };
  /** Single-arm trials with a success rule. */
  biasAllowance?: BiasAllowance;
  /** For each request, every crossing, ascending. */
  tipping?: number[][];
  /** Of a model with covariates, fitted to participants' rows. */
  regression?: RegressionReport;
  warnings: Warning[];
  notes: Note[];
  /** Only on request. */
  curves?: Curves;
};
