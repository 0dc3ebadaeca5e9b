import type { MethodName, MethodSpec, TippingSetting } from "../methods/definitions";
import type { RegressionSpec } from "../regression/report-types";

export const ENDPOINT_KINDS = ["binary", "count", "continuous", "effect", "timeToEvent"] as const;
export type EndpointKind = (typeof ENDPOINT_KINDS)[number];

export type BinaryArm = { events: number; n: number };
export type CountArm = { events: number; exposure: number };
export type ContinuousArm = { mean: number; sd: number; n: number };
export type EffectArm = { estimate: number; se: number };
/** How many participants had the event, and how many were censored, at each of the ascending times. */
export type LifeTable = { times: number[]; events: number[]; censored: number[] };
/** k ascending cuts make k + 1 intervals, each with its events and its exposure. */
export type IntervalArm = { cuts: number[]; events: number[]; exposure: number[] };
export type TimesArm = LifeTable | IntervalArm;
/** The summary figures of one arm or study. */
export type Arm = BinaryArm | CountArm | ContinuousArm | EffectArm | TimesArm;
/** An arm before its outcomes exist. */
export type ArmSize = { n: number } | { exposure: number } | { sd: number; n: number } | { se: number };

export type BetaSpec = { family: "beta"; a: number; b: number };
export type NormalSpec = { family: "normal"; mean: number; sd: number };
/** Has exactly one of `rate` and `scale`. */
export type GammaSpec = { family: "gamma"; shape: number; rate?: number; scale?: number };
export type FlatSpec = { family: "flat" };
export type ComponentSpec = BetaSpec | NormalSpec | GammaSpec;
export type MixtureSpec<Part = ComponentSpec> = {
  family: "mixture";
  components: (Part & { weight: number })[];
};
export type ProperSpec = ComponentSpec | MixtureSpec;
export type PriorSpec = ProperSpec | FlatSpec;

/** In inverse squared units of the link scale. */
export type PrecisionSpec = number | GammaSpec | MixtureSpec<GammaSpec>;
export const HETEROGENEITY_FAMILIES = ["halfNormal", "halfCauchy"] as const;
/** The prior of the between-study standard deviation, on the link scale. */
export type HeterogeneitySpec = { family: (typeof HETEROGENEITY_FAMILIES)[number]; scale: number };
/** A weight chosen by the current data. `delta` is the smallest difference that matters, on the response scale. */
export type SelfAdaptingSpec = { rule: "selfAdapting"; delta: number; priorOdds?: number };
export type RobustSpec = { informativeWeight: number | SelfAdaptingSpec; vague: ProperSpec };

export type { MethodName, MethodSpec, TippingSetting };
export type Borrowing = MethodSpec & { robust?: RobustSpec };

export type ContrastName = "difference" | "ratio" | "oddsRatio";
/** Has exactly one of `above` and `below`. Met when the posterior probability exceeds `probability`. */
export type Criterion = { above?: number; below?: number; probability: number };
export type TippingRequest = Criterion & { vary: TippingSetting };
export type Bounds = { min?: number; max?: number };

export type CurrentData = { control?: Arm; treatment?: Arm; effect?: Arm };

export const CUT_RULES = ["eventQuantiles", "equalWidths"] as const;
/** Cut points from the event times of all the historical studies, or of both current arms together. */
export type CutRule = {
  rule: (typeof CUT_RULES)[number];
  intervals: number;
  leastEvents: number;
  of: "history" | "current";
};

/** What a model of times to an event adds. */
export type TimeModel = {
  /** k ascending times make k + 1 intervals. They stand in for a rule on the current trial until it has data. */
  cuts: number[];
  cutRule?: CutRule;
  /** Of the log hazard ratio. */
  effectPrior?: NormalSpec;
  /** Times at which to give survival, and up to which to give the restricted mean. The first is the main one. */
  landmarks: number[];
  /** Where the fitted curves end. */
  horizon?: number;
  /** How many draws the sampled figures rest on. */
  draws: number;
};

/** Everything in an analysis but its data. */
export type Model = Partial<TimeModel> & {
  borrowing: Borrowing;
  treatmentPrior?: PriorSpec;
  /** The borrowed parameter's prior in the result that is shown beside the primary one. */
  noBorrowingPrior?: PriorSpec;
  contrast: ContrastName;
  variance: "estimated" | "known";
  thresholds: number[];
  level: number;
  referenceSd?: number;
  /** Judged on the contrast, or on the control arm where there is none. */
  success?: Criterion[];
  /** Asks at which values of a setting a posterior probability crosses a bound. */
  tipping?: TippingRequest[];
  /** Values that the borrowed parameter can take at all. */
  possible?: Bounds;
  /** Values that the team finds believable for the borrowed parameter. */
  plausible?: Bounds;
  /** Size of the control arm (or the effect's standard error), for the prior predictive before there are data. */
  planned?: ArmSize;
  /** Covariates or weights. `fit` refuses such a model, which `fitCohorts` takes with the participants' rows. */
  regression?: RegressionSpec;
};

export type Analysis = Model & { endpoint: EndpointKind; historical: Arm[]; current?: CurrentData };

type Defaulted = "historical" | "contrast" | "variance" | "thresholds" | "level";
export type AnalysisInput = Omit<Analysis, Defaulted> & Partial<Pick<Analysis, Defaulted>>;
