export const ENDPOINT_KINDS = ["binary", "count", "continuous", "effect"] as const;
export type EndpointKind = (typeof ENDPOINT_KINDS)[number];

export type BinaryArm = { events: number; n: number };
export type CountArm = { events: number; exposure: number };
export type ContinuousArm = { mean: number; sd: number; n: number };
export type EffectArm = { estimate: number; se: number };
/** The summary figures of one arm or study. */
export type Arm = BinaryArm | CountArm | ContinuousArm | EffectArm;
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

export type MethodSpec =
  | { method: "none"; initial: PriorSpec }
  | { method: "given"; prior: PriorSpec }
  | { method: "pooled"; initial: PriorSpec }
  | { method: "power"; initial: PriorSpec; discount: number | number[] }
  | { method: "normalizedPower"; initial: PriorSpec; discountPrior: BetaSpec }
  /** `meanPrior` is on the link scale. */
  | { method: "map"; meanPrior: NormalSpec; heterogeneityPrior: HeterogeneitySpec }
  | {
      method: "commensurate";
      initial: PriorSpec;
      precision: PrecisionSpec;
      /** Sizes of discrepancy on the link scale. */
      tolerances?: number[];
      /** Sizes of discrepancy on the response scale. */
      clinicalTolerances?: number[];
    };
export type MethodName = MethodSpec["method"];
export type Borrowing = MethodSpec & { robust?: RobustSpec };

export type ContrastName = "difference" | "ratio" | "oddsRatio";
/** Has exactly one of `above` and `below`. Met when the posterior probability exceeds `probability`. */
export type Criterion = { above?: number; below?: number; probability: number };
/** A method's numeric settings, and an assumed bias in the history. */
export const TIPPING_SETTINGS = [
  "informativeWeight",
  "discount",
  "discountMean",
  "precision",
  "heterogeneityScale",
  "vagueWidth",
  "bias",
] as const;
export type TippingSetting = (typeof TIPPING_SETTINGS)[number];
export type TippingRequest = Criterion & { vary: TippingSetting };
export type Bounds = { min?: number; max?: number };

export type CurrentData = { control?: Arm; treatment?: Arm; effect?: Arm };

/** Everything in an analysis but its data. */
export type Model = {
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
};

export type Analysis = Model & { endpoint: EndpointKind; historical: Arm[]; current?: CurrentData };

type Defaulted = "historical" | "contrast" | "variance" | "thresholds" | "level";
export type AnalysisInput = Omit<Analysis, Defaulted> & Partial<Pick<Analysis, Defaulted>>;
