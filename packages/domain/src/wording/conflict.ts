import {
  type Figure,
  formatFigure,
  formatProbability,
  isSurvival,
  type Result,
} from "@priorwork/stats/schema";
import { isRegression, regressionConflict } from "./covariate-findings";
import { pValue } from "./figures";
import { type Finding, reasonFor } from "./notes";
import { eventConflict } from "./survival";

export const CONFLICT_CAVEAT =
  "A small probability is a reason to look for differences in population, outcome or conduct. It is not the " +
  "probability that the trials differ, and it never changes the model by itself.";

const chance = (value: Figure) => (value === null ? "Not available" : formatProbability(value));

/** How well the current data agree with the history, each figure with what it assumes. */
export function conflictFindings(result: Result): Finding[] {
  const { conflict, model } = result;
  if (!conflict || model.borrowing.method === "none") return [];
  if (isRegression(result)) return regressionConflict(result);
  if (isSurvival(result)) return eventConflict(result);
  const prior = model.borrowing.robust ? "the prior's informative part" : "the prior";
  const findings: Finding[] = [
    { term: "Chance of an outcome this low or lower", value: chance(conflict.predictiveBelow) },
    {
      term: "Chance of an outcome this high or higher",
      value: chance(conflict.predictiveAbove),
      caveat:
        reasonFor(result, "conflict.predictiveAbove") ??
        `Both assume that ${prior} and the sampling model are right.`,
    },
  ];
  if (conflict.z === undefined || conflict.p === undefined) return findings;
  return [
    ...findings,
    {
      term: "Standardized discrepancy",
      value: `z = ${formatFigure(conflict.z)}, ${pValue(conflict.p)}`,
      caveat:
        "Two-sided. It assumes independent, unbiased, normal estimates of one common value, with known standard errors.",
    },
  ];
}

/** Where a discrepancy between the history and the current trial can come from. */
export const CONFLICT_LEADS: [cause: string, question: string][] = [
  ["Population", "Do eligibility, severity at baseline or the regions differ? Check the baseline balance."],
  ["Outcome", "Are the definition, the window and the handling of missing outcomes the same?"],
  ["Care", "Has standard care, or the way that the control is given, changed since the history?"],
  [
    "Single results",
    "Does one site, outlier or source drive it? Look at the scenarios that leave a source out.",
  ],
  [
    "Chance",
    "Sampling alone gives a small tail probability now and then, and a small trial can miss a real difference.",
  ],
];
