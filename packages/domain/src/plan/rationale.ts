import { choicesOf, ofEachChoice } from "../methods/profiles";
import { covariateRationales, hasCovariates } from "./covariate-fields";
import { methodOf, WEAK_PRIORS } from "./draft-fields";
import type { DraftFields, Plan, RationaleName, UsableSource } from "./types";

export const RATIONALE_LABELS: Record<RationaleName, string> = {
  ...ofEachChoice("question"),
  informativeWeight: "Why this informative weight",
  selfAdapting: "Why this difference, and these odds",
  similarity: "Why the populations are similar",
  covariates: "Why these characteristics",
  weighting: "Why these weights, and this trimming",
  comparator: "Evidence that the comparator is the same",
  analysisConventions: "Evidence that the analysis conventions are alike",
  trialConduct: "Evidence that the trials' conduct is comparable",
  elicitation: "How the experts were consulted",
};

/** The choices that need a reason, for fields with their defaults filled in. */
export function neededRationales(fields: DraftFields, used: UsableSource[]): RationaleName[] {
  const method = methodOf(fields);
  const needed: RationaleName[] = choicesOf(method);
  if (method !== "none" && fields.robust === "yes")
    needed.push(fields.weightRule === "selfAdapting" ? "selfAdapting" : "informativeWeight");
  needed.push(...covariateRationales(fields));
  if (!hasCovariates(fields) && used.some(({ decision }) => decision === "modelDifference"))
    needed.push("similarity");
  if (WEAK_PRIORS.some((name) => fields[`${name}.elicited`] === "yes")) needed.push("elicitation");
  return needed;
}

const isRationaleName = (name: string): name is RationaleName => Object.hasOwn(RATIONALE_LABELS, name);

/** Each reason that a plan needs, with what it says. An empty one does not block saving, but blocks review. */
export const rationalesOf = ({ rationale }: Plan): { name: RationaleName; text: string }[] =>
  Object.entries(rationale).flatMap(([name, text]) => (isRationaleName(name) ? [{ name, text }] : []));
