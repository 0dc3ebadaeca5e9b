import type { Choice, ProblemCode } from "@priorwork/data/steps";
import type { Arm, ContrastName, EndpointKind, Model } from "@priorwork/stats/schema";
import type { Characteristic } from "../cohorts/types";
import type { PlannedDesign } from "../design/types";
import type { MethodChoice } from "../methods/profiles";

/** The part of a target that the model and its wording depend on. */
export type Measure = {
  endpoint: EndpointKind;
  contrast: ContrastName;
  /** Which direction of the outcome is good. */
  better: "higher" | "lower";
  /** Of a mean or an effect ("mmHg"), of exposure ("patient-years") or of time ("months"). Empty for a binary outcome. */
  unit: string;
  /** A time to event: when follow-up is censored, in that unit, if the target says. */
  followUp?: number;
};

export type HarmonizationDecision = "borrow" | "restrict" | "modelDifference" | "doNotBorrow";

/** How a file source's steps settle one problem for some `rows`, and the `options` that they had, `chosen` included. */
export type OpenChoice = { code: ProblemCode; chosen: Choice; options: Choice[]; rows: number };

/** A source whose harmonization for the target is decided and allows borrowing. */
export type UsableSource = {
  id: string;
  name: string;
  figures: Arm;
  decision: Exclude<HarmonizationDecision, "doNotBorrow">;
  /** For a source with files: its steps in words, and the choices in them that a scenario may make otherwise. */
  records?: {
    fileHashes?: string[];
    steps: string[];
    choices: OpenChoice[];
    characteristics?: Characteristic[];
    hasArms?: boolean;
  };
};

/** What a draft is read against. */
export type PlanContext = {
  measure: Measure;
  sources: UsableSource[];
  /** The history that defaults are scaled to, if not the ticked sources. A scenario keeps the primary's. */
  scaledTo?: Arm[];
};

/**
 * A draft is the editor's fields exactly as typed, valid or not, so nothing typed is lost and edits to different
 * fields merge. A field that is absent has its default.
 */
export type DraftFields = Record<string, string>;

/** Changed fields. `null` returns one to its default. */
export type DraftPatch = Record<string, string | null>;

/** The priors that are meant to say little. */
export type WeakPrior =
  "initial" | "vague" | "treatmentPrior" | "noBorrowingPrior" | "meanPrior" | "effectPrior";

export type RationaleName =
  | MethodChoice
  | "informativeWeight"
  | "selfAdapting"
  | "similarity"
  | "covariates"
  | "weighting"
  | "comparator"
  | "analysisConventions"
  | "trialConduct"
  | "elicitation";

/** `message` is a sentence that stands beside the field. */
export type FieldProblem = { field: string; message: string };

/** Another way to settle a problem in a source's file than its harmonization took. */
export type SourceChoice = { sourceId: string; code: ProblemCode; choice: Choice };

/** A named change to the primary analysis. Its `id` stays the same across versions. */
export type Scenario = Pick<Plan, "model" | "sourceIds" | "priorOrigin" | "elicited"> & {
  id: string;
  name: string;
  /** An empty one does not block saving, but blocks review. */
  rationale: string;
  choices?: SourceChoice[];
  /** Why a source whose difference is modelled is similar enough. */
  similarity?: string;
};

/** A valid draft, with every default written out. */
export type Plan = {
  model: Model;
  /** In the order of the model's per-study discounts. */
  sourceIds: string[];
  /** The reason for each prior choice, by the choice's name. Empty where one is still needed. */
  rationale: Record<string, string>;
  /** Where a typed-in prior came from: the plan's sources, or experts. */
  priorOrigin?: "sources" | "elicited";
  /** The initial, vague, treatment, no-borrowing or population-mean priors that are informative, on the word of experts. */
  elicited?: WeakPrior[];
  /** Empty from `compilePlan`, which reads the primary analysis alone. */
  scenarios: Scenario[];
  /** Like the scenarios, only from `compileVersion`. */
  design?: PlannedDesign;
  /** Why the trial needs the history at all. */
  whyBorrow?: string;
  protocolVersion?: string;
  regulatoryAdvice?: string;
};

export type CompiledDraft =
  { plan: Plan; problems?: undefined } | { plan?: undefined; problems: FieldProblem[] };
