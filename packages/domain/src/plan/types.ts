import type { Arm, ContrastName, EndpointKind, Model } from "@priorwork/stats/schema";

/** The part of a target that the model and its wording depend on. */
export type Measure = {
  endpoint: EndpointKind;
  contrast: ContrastName;
  /** Which direction of the outcome is good. */
  better: "higher" | "lower";
  /** Of a mean or an effect ("mmHg"), or of exposure ("patient-years"). Empty for a binary outcome. */
  unit: string;
};

export type HarmonizationDecision = "borrow" | "restrict" | "modelDifference" | "doNotBorrow";

/** A source whose harmonization for the target is decided and allows borrowing. */
export type UsableSource = {
  id: string;
  name: string;
  figures: Arm;
  decision: Exclude<HarmonizationDecision, "doNotBorrow">;
};

/** What a draft is read against. */
export type PlanContext = { measure: Measure; sources: UsableSource[] };

/**
 * A draft is the editor's fields exactly as typed, valid or not, so nothing typed is lost and edits to different
 * fields merge. A field that is absent has its default.
 */
export type DraftFields = Record<string, string>;

/** Changed fields. `null` returns one to its default. */
export type DraftPatch = Record<string, string | null>;

/** The priors that are meant to say little. */
export type WeakPrior = "initial" | "vague" | "treatmentPrior" | "noBorrowingPrior";

export type RationaleName =
  "pooling" | "discount" | "precision" | "prior" | "informativeWeight" | "similarity" | "elicitation";

/** `message` is a sentence that stands beside the field. */
export type FieldProblem = { field: string; message: string };

/** A named change to the primary analysis. Its `id` stays the same across versions. */
export type Scenario = { id: string; name: string; rationale: string; model: Model; sourceIds: string[] };

/** A valid draft, with every default written out. */
export type Plan = {
  model: Model;
  /** In the order of the model's per-study discounts. */
  sourceIds: string[];
  /** The reason for each prior choice, by the choice's name. Empty where one is still needed. */
  rationale: Record<string, string>;
  /** Where a typed-in prior came from: the plan's sources, or experts. */
  priorOrigin?: "sources" | "elicited";
  /** The initial, vague, treatment or no-borrowing priors that are informative, on the word of experts. */
  elicited?: WeakPrior[];
  scenarios: Scenario[];
  protocolVersion?: string;
  regulatoryAdvice?: string;
};

export type CompiledDraft =
  { plan: Plan; problems?: undefined } | { plan?: undefined; problems: FieldProblem[] };
