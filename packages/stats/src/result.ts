import type { Criterion, Model, PriorSpec } from "./schema/types";

/** A figure that does not exist is `null`, and the result's notes say why. */
export type Figure = number | null;
export type Summary = { mean: Figure; sd: Figure; median: Figure; lower: Figure; upper: Figure };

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
};

export type EffectiveSampleSize = { moment: Figure; elir: Figure; elirResponseScale?: Figure };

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
  | "studiesDisagree"
  | "overdispersed"
  | "vaguePartTooWide"
  | "conflict";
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
  /** The current likelihood, scaled to unit area. */
  data?: number[];
  posterior?: number[];
  noBorrowing?: number[];
  treatment?: number[];
};
export type Curves = {
  /** The borrowed parameter: the control arm, or the effect. Absent when it has only a flat prior. */
  parameter?: ParameterCurves;
  /** The contrast of two arms. Ratios are densities of the logarithm, at ratios `x`. */
  effect?: { x: number[]; logScale: boolean; posterior: number[]; noBorrowing?: number[] };
  /** The observed or planned arm's outcome under the prior's informative part: events, a mean or an estimate. */
  predictive?: { x: number[]; y: number[]; discrete: boolean; observed?: number };
  /** An unknown precision: densities of its logarithm, at precisions `x`. */
  precision?: { x: number[]; prior: number[]; posterior?: number[] };
};

export type Result = Inference & {
  engineVersion: string;
  /** The model as it was fitted, with every default written out. */
  model: Model;
  prior: Summary;
  /** Prior probability outside the model's `possible` and `plausible` bounds. */
  priorMass?: { impossible?: number; implausible?: number };
  borrowing: BorrowingReport;
  ess: EffectiveSampleSize;
  conflict?: Conflict;
  /** The same data under `prior`. Absent when the borrowed parameter has no current data. */
  noBorrowing?: Inference & { prior: PriorSpec };
  /** Single-arm trials with a success rule. */
  biasAllowance?: BiasAllowance;
  /** For each request, every crossing, ascending. */
  tipping?: number[][];
  warnings: Warning[];
  notes: Note[];
  /** Only on request. */
  curves?: Curves;
};
