// A model with covariates, as a draft holds it. A characteristic is ticked by giving its field the type that it has.
import { REGRESSION_FAMILIES } from "@priorwork/stats/schema";
import type { DraftFields, Measure, RationaleName } from "./types";

export const [ADJUSTED, WEIGHTED] = ["covariate.", "weightOn."];
/** Each holds "number", "category" or "no". */
export const covariateField = (name: string): string => ADJUSTED + name;
export const weightOnField = (name: string): string => WEIGHTED + name;
/** Left blank, a category's reference is the current trial's commonest level. */
export const referenceField = (name: string): string => `reference.${name}`;

export const hasCovariates = (fields: DraftFields): boolean => fields.regression === "yes";
export const isWeighted = (fields: DraftFields) =>
  hasCovariates(fields) && fields.weighting === "yes" && fields.method !== "none";

export const namesAt = (fields: DraftFields, prefix: string) =>
  Object.keys(fields)
    .flatMap((field) => (field.startsWith(prefix) ? field.slice(prefix.length) : []))
    .sort();

export function covariateDefaults(typed: DraftFields, { endpoint }: Measure): DraftFields {
  if (endpoint === "effect") return {};
  const followers = namesAt(typed, ADJUSTED).map((name) => [
    weightOnField(name),
    typed[covariateField(name)],
  ]);
  return {
    regression: "no",
    weighting: "no",
    "regression.target": REGRESSION_FAMILIES[endpoint].target,
    "regression.whenMissing": "refuse",
    "regression.historicalArms": "control",
    "regression.trim": "range",
    "regression.trim.min": "0.1",
    "regression.trim.max": "0.9",
    "regression.interceptSd": "10",
    "regression.coefficientSd": "2.5",
    "regression.effectiveDraws": "5000",
    ...Object.fromEntries(followers),
  };
}

/** Borrowing on the treatment effect needs these, as it does from a published effect. */
export const EFFECT_FINDINGS: RationaleName[] = ["comparator", "analysisConventions", "trialConduct"];
export const borrowsBothArms = (fields: DraftFields) =>
  hasCovariates(fields) && fields["regression.historicalArms"] === "both" && fields.method !== "none";

export function covariateRationales(fields: DraftFields): RationaleName[] {
  if (!hasCovariates(fields)) return [];
  const weighting: RationaleName[] = isWeighted(fields) ? ["weighting"] : [];
  return ["covariates", ...weighting, ...(borrowsBothArms(fields) ? EFFECT_FINDINGS : [])];
}
