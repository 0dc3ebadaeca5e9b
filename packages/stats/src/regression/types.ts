import type { BiasAllowance, Curves, Decision, Figure, Note, Posterior, Summary } from "../result";
import type { ContrastName, Criterion, NormalSpec, PrecisionSpec } from "../schema/types";
import type { Band, Observed } from "../survival/types";

export const REGRESSION_ENDPOINTS = ["binary", "continuous", "count", "timeToEvent"] as const;
export type RegressionEndpoint = (typeof REGRESSION_ENDPOINTS)[number];

export type Code = number | string;
/** `null` is missing. Codes match only when they are identical. */
export type Value = Code | null;
export type ArmName = "control" | "treatment";

/** One study's participants. */
export type Cohort = {
  /** All of one length, under the names that the analysis uses. */
  columns: Record<string, readonly Value[]>;
  /** Where each row is in the user's file. The default counts from 1. */
  lines?: readonly number[];
  /** What messages call it. They then give no line or cell, so that they can be kept when the file is gone. */
  name?: string;
  /** Everyone is in this arm, and no treatment column is read. */
  arm?: ArmName;
};
export type RegressionData = {
  current: Cohort;
  historical: Cohort[];
  /** Whom the history is weighted to, if not the current cohort's own rows. */
  population?: Cohort;
};

/** Without a type, numbers are a quantity and words are categories. */
export type Covariate = { column: string; type?: "number" | "category"; reference?: Code };
/** An outcome that is a number has no codes. */
export type OutcomeColumn = { column: string; event?: Code[]; nonEvent?: Code[] };
export type Trim = "range" | "none" | { min: number; max: number };

export type RegressionBorrowing =
  | { method: "none" }
  | { method: "power"; discount: number | number[] }
  | { method: "commensurate"; precision: PrecisionSpec };

export type RegressionAnalysis = {
  endpoint: RegressionEndpoint;
  regression: {
    /** Absent while outcomes are sealed, when there can only be weights. */
    outcome?: OutcomeColumn;
    /** A count's exposure. */
    exposure?: string;
    /** A time to the event or to censoring. */
    time?: string;
    treatment: { column: string } & Record<ArmName, Code[]>;
    covariates: Covariate[];
    historicalArms: "control" | "both";
    whenMissing: "refuse" | "exclude";
    weighting?: { covariates: Covariate[]; trim: Trim };
    target: "marginal" | "conditional";
    interceptSd: number;
    coefficientSd: number;
    effectiveDraws: number;
  };
  borrowing: RegressionBorrowing;
  /** On the treatment's coefficient. */
  effectPrior?: NormalSpec;
  cuts?: number[];
  landmark?: number;
  contrast: ContrastName;
  thresholds: number[];
  level: number;
  success?: Criterion[];
};

/** With the standard error of each figure. */
export type Sampled = Summary & { monteCarloError: Summary };
export type SampledEffect = Posterior & { monteCarloError: Posterior };
export type SampledDecision = {
  met: boolean;
  criteria: (Decision["criteria"][number] & { monteCarloError: number })[];
};

/** A numeric column, or one level of a categorical one. */
export type TermName = { column: string; level?: Code };
/** On the link scale: for one unit of the column, or for `level` against `reference`. */
export type Coefficient = TermName & Sampled & { reference?: Code };

export type Sampling = {
  converged: boolean;
  draws: number;
  effectiveDraws: number;
  /** The shape of the importance ratios' tail. */
  paretoK: Figure;
  checks: Record<"mode" | "paretoK" | "effectiveDraws", boolean>;
};

export type RegressionInference = {
  /** The target: `marginal` or `conditional`, with P(effect > threshold). */
  effect: SampledEffect;
  decision?: SampledDecision;
  /** Between participants with the same covariates. */
  conditional: SampledEffect;
  /** The contrast of `treatment` with `control`. */
  marginal: SampledEffect;
  /** The mean risk, outcome, rate or survival to the landmark, were the whole current trial in this arm. */
  control: Sampled;
  treatment: Sampled;
  /** The intercept, or each interval's log hazard, of a current control with the trial's mean covariates. */
  baseline: Sampled[];
  /** The treatment's is first. */
  coefficients: Coefficient[];
  residualSd?: Sampled;
  sampling: Sampling;
};

/** Each arm as if the whole current trial were in it. */
export type StandardizedArms = Record<ArmName, { medianTime: Sampled; curve: Band }>;

export type StandardizedSurvival = StandardizedArms & {
  /** The times of the curves. */
  x: number[];
  /** The longest in the rows that are used. */
  followUp: number;
  noBorrowing?: StandardizedArms;
  /** Of the participants who are used, without adjustment or weights. */
  observed: Observed;
};

/** What became of a cohort's rows. `given` is the sum of the other counts. */
export type RowAccount = {
  given: number;
  otherArm: number;
  incomplete: number;
  /** Trimmed, or with a discount of 0. */
  unweighted: number;
  used: number;
  incompleteLines: number[];
};
export type RowAccounts = { current: RowAccount; historical: RowAccount[] };

/** Means or shares. Both differences are current minus historical, over one unweighted standard deviation. */
export type TermBalance = TermName & {
  current: number;
  historical: number;
  weighted: number;
  before: Figure;
  after: Figure;
};

export type Weighting = {
  /** The current participants that the history is weighted to. */
  population: number;
  /** Historical controls before trimming, and those trimmed. */
  controls: number;
  trimmed: number;
  /** The scores that trimming keeps. */
  kept: { min: number; max: number };
  /** Kish's, and the sum of the weights, which is no more. */
  effectiveSize: number;
  total: number;
  largest: number;
  balance: TermBalance[];
  /** Each group's share in each bin of the score. */
  overlap: { edges: number[]; current: number[]; historical: number[]; weighted: number[] };
  /** For each study, its controls' lines, scores and weights before any discount. */
  studies: { lines: number[]; scores: number[]; weights: number[] }[];
};

export type RegressionWarning = {
  code:
    | "notConverged"
    | "closeDecision"
    | "separation"
    | "collinearity"
    | "rowsExcluded"
    | "poorOverlap"
    | "imbalance"
    | "otherPopulation"
    | "externalControl"
    | "intervalWithoutData"
    | "beyondFollowUp"
    | "overdispersed"
    | "spreadsDiffer"
    | "conflict";
  message: string;
  columns: string[];
};

type Common = {
  engineVersion: string;
  /** The analysis with every default written out. */
  model: RegressionAnalysis;
  rows: RowAccounts;
  warnings: RegressionWarning[];
  notes: Note[];
};

export type WeightingResult = Common & { weighting: Weighting };

export type RegressionResult = Common &
  RegressionInference & {
    /** Whether this fit and the one without borrowing both passed every check. */
    converged: boolean;
    /** In the link's units. A covariate's is for one standard deviation, or for one level against another. */
    priors: Record<"baseline" | "coefficient", NormalSpec>;
    borrowing: {
      /** Without a discrepancy: the sum of the historical weights, discounts included. */
      participants?: number;
      /** Commensurate: each current baseline minus the historical one, and their unknown precision. */
      discrepancy?: Sampled[];
      precision?: Sampled;
    };
    /**
     * In participants, a count's exposure or a time's events. `moment` is the discounted history's size, and `borrowed`
     * the current controls that would narrow the standardized control as much, on the link scale.
     */
    ess: { moment: Figure; borrowed?: Figure };
    /** Single-arm trials with a success rule. */
    biasAllowance?: BiasAllowance;
    /** Only on request. */
    curves?: Curves;
    /** Of a time to event, with `curves`. */
    survival?: StandardizedSurvival;
    /** The likelihood-ratio test that current and historical baselines are equal, given the covariates. */
    conflict?: { statistic: number; degrees: number; p: number };
    weighting?: Weighting;
    /** The current trial alone. Absent when it has one arm, or nothing is borrowed. */
    noBorrowing?: RegressionInference;
  };
