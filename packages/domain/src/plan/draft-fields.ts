// The fields that every draft has. Pages that only name them load none of the methods' words.
import { LIMITS, METHOD_NAMES, type MethodName } from "@priorwork/stats/schema";
import { rowCount } from "./field-reader";
import type { DraftFields, Measure, PlanContext, UsableSource, WeakPrior } from "./types";

/** The units that convert into each other, by how many of them make a whole. */
export const CONVERTIBLE_UNITS: ReadonlyMap<string, number> = new Map([
  ["proportion", 1],
  ["percentage points", 100],
]);

export const SOURCE_PREFIX = "source.";
export const sourceField = (id: string): string => SOURCE_PREFIX + id;

/** Those on the response scale, in the endpoint's conjugate family. */
export const CONJUGATE_PRIORS = ["initial", "vague", "treatmentPrior", "noBorrowingPrior"] as const;
export const WEAK_PRIORS: WeakPrior[] = [...CONJUGATE_PRIORS, "meanPrior", "effectPrior"];

export const WEAK_PRIOR_LABELS: Record<WeakPrior, string> = {
  initial: "Initial prior, before the history",
  vague: "Vague part",
  treatmentPrior: "Treatment arm's prior",
  noBorrowingPrior: "Prior for the result without borrowing",
  meanPrior: "Prior for the population mean",
  effectPrior: "Prior for the treatment effect",
};

export const methodOf = (fields: DraftFields): MethodName =>
  METHOD_NAMES.find((name) => name === fields.method) ?? "none";

export const criterionCount = (fields: DraftFields): number =>
  rowCount(fields["success.count"], 0, LIMITS.thresholds);

/** A source whose difference must be modelled waits to be ticked, because the default method does not model it. */
export const defaultTick = ({ decision }: UsableSource) => (decision === "modelDifference" ? "no" : "yes");

export const tickedSources = (fields: DraftFields, { sources }: PlanContext): UsableSource[] =>
  sources.filter((source) => (fields[sourceField(source.id)] ?? defaultTick(source)) === "yes");

/** What a draft's numbers are measured in. A draft records it, so that a changed target cannot reinterpret them. */
export const basisOf = ({ endpoint, contrast, unit }: Measure): string => `${endpoint}|${contrast}|${unit}`;
