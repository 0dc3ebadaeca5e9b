import { METHOD_NAMES, suitsRegression } from "@priorwork/stats/schema";
import { BORROWING_FIELDS, choicesOf } from "../methods/profiles";
import {
  applyPatch,
  type DraftFields,
  type DraftPatch,
  hasCovariates,
  methodOf,
  patchBetween,
  type PlanContext,
  tickedSources,
} from "../plan";

type Template = { id: string; label: string; suits: string; fields: DraftFields };

const ROBUST_MAP: Template = {
  id: "robustMap",
  label: "Robust MAP prior",
  suits: "For several earlier studies. Allows for how they differ, and lets go if this trial disagrees.",
  fields: { method: "map", robust: "yes", informativeWeight: "0.8" },
};

/** Each names only what has no unit. The rest are the defaults, which follow the endpoint and the ticked sources. */
const TEMPLATES: Template[] = [
  ROBUST_MAP,
  {
    id: "robustMixture",
    label: "Robust mixture",
    suits: "For one closely matched study. Even odds that it applies, which this trial's data then revise.",
    fields: { method: "pooled", robust: "yes", informativeWeight: "0.5" },
  },
  {
    id: "commensurate",
    label: "Commensurate prior",
    suits: "For when clinicians can say how far this trial may lie from the history.",
    fields: { method: "commensurate" },
  },
  {
    id: "power",
    label: "Power prior",
    suits: "The simplest to explain: the history counts half, even if this trial disagrees with it.",
    fields: { method: "power", discount: "0.5" },
  },
  {
    id: "none",
    label: "No borrowing",
    suits: "This trial by itself. Borrowing can then be tried as a scenario.",
    fields: { method: "none" },
  },
];

const REASONS = [...METHOD_NAMES.flatMap(choicesOf), "informativeWeight", "selfAdapting"].map(
  (name) => `rationale.${name}`,
);

/** The borrowing prior's settings, and the reasons that were given for them. */
const isOfBorrowing = (field: string) => BORROWING_FIELDS.test(field) || REASONS.includes(field);

function whyClosed({ fields }: Template, typed: DraftFields, context: PlanContext): string | undefined {
  const method = methodOf(fields);
  if (method !== "none" && tickedSources(typed, context).length === 0) return "Needs a ticked source.";
  return hasCovariates(typed) && !suitsRegression(method) ? "Not open with covariates." : undefined;
}

export const templatesFor = (typed: DraftFields, context: PlanContext) =>
  TEMPLATES.map((template) => ({ ...template, closed: whyClosed(template, typed, context) }));

/** With fewer, the heterogeneity of a meta-analysis is little more than its prior. */
const SEVERAL_STUDIES = 3;

/** The usual prior for several studies, until someone has chosen a method or set up the default one. */
export function suggestedTemplate(typed: DraftFields, context: PlanContext): Template | undefined {
  const isOpen =
    tickedSources(typed, context).length >= SEVERAL_STUDIES &&
    !Object.keys(typed).some(isOfBorrowing) &&
    !whyClosed(ROBUST_MAP, typed, context);
  return isOpen ? ROBUST_MAP : undefined;
}

/** Replaces the borrowing prior, and leaves the sources, the success rule, the scenarios and the design. */
export function templatePatch(typed: DraftFields, { fields }: Template): DraftPatch {
  const cleared = Object.keys(typed).flatMap((field) => (isOfBorrowing(field) ? [[field, null]] : []));
  return patchBetween(typed, applyPatch(typed, { ...Object.fromEntries(cleared), ...fields }));
}
