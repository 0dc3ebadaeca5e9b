import { type Borrowing, formatFigure } from "@priorwork/stats/schema";
import type { DraftFields, Measure } from "../../plan/types";
import { linkUnit } from "../../wording/scales";

export const hasPrecisionPrior = (borrowing: Borrowing): boolean =>
  "precision" in borrowing && typeof borrowing.precision !== "number";

/** Where a draft holds the prior for an unknown precision, by its kind. */
export const PRIOR_PREFIXES = { gamma: "precisionGamma", mixture: "precisionMixture" };

export const priorPrefix = ({ precisionKind }: DraftFields): string =>
  precisionKind === "gamma" ? PRIOR_PREFIXES.gamma : PRIOR_PREFIXES.mixture;

/** A precision beside the standard deviation and variance that it stands for, since "τ" is used for all three. */
export function spreadInWords(precision: number, measure: Measure): string {
  const unit = linkUnit(measure);
  return `standard deviation ${formatFigure(precision ** -0.5)} ${unit}, variance ${formatFigure(1 / precision)} (${unit})²`;
}
