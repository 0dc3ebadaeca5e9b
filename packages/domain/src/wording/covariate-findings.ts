// What a fitted model with covariates borrowed, and how well the history agrees.
import {
  formatFigure,
  type RegressionReport,
  type Result,
  type WeightingSummary,
} from "@priorwork/stats/schema";
import { baselineName, type CovariateModel } from "./covariates";
import { formatEstimate, formatInterval, formatStatedPercent, pValue, withUnit } from "./figures";
import { type Finding, reasonFor } from "./notes";
import { type Display, linkUnit, precisionUnit, sampleSizeUnit } from "./scales";

export type AdjustedResult = Result & { regression: RegressionReport; model: CovariateModel };

export const isRegression = (result: Result): result is AdjustedResult => result.regression !== undefined;

/** Beyond it, two groups are usually said to differ. */
export const BALANCED = 0.1;

export const termName = ({ column, level }: { column: string; level?: string | number }): string =>
  level === undefined ? column : `${column}: ${level}`;

/** The largest standardized difference, and whose it is. */
export function largestDifference({ balance }: WeightingSummary, when: "before" | "after"): string {
  const size = (line: (typeof balance)[number]) => Math.abs(line[when] ?? Number.MAX_VALUE);
  const worst = balance.reduce((most, line) => (size(line) > size(most) ? line : most));
  return `${worst[when] === null ? "unbounded" : formatFigure(size(worst), 2)} (${termName(worst)})`;
}

export function weightingFindings(weighting: WeightingSummary): Finding[] {
  const { population, controls, trimmed, kept, effectiveSize, largest } = weighting;
  return [
    {
      term: "Effective size of the weighted controls",
      value: `${formatFigure(effectiveSize)} of ${controls}`,
      caveat:
        "Kish's, before any discount. Unequal weights leave less information, and they sum to no more than this.",
    },
    {
      term: "Controls trimmed",
      value: String(trimmed),
      caveat:
        kept.min > 0 || kept.max < 1
          ? `Scores from ${formatInterval({ lower: kept.min, upper: kept.max })} are kept.`
          : undefined,
    },
    {
      term: "Current participants weighted to",
      value: String(population),
      caveat: "Columns that were passed on under a seal count everyone in the file, whoever is analysed.",
    },
    {
      term: "Largest weight",
      value: formatFigure(largest),
      caveat: "A current participant has a weight of 1.",
    },
    {
      term: "Largest standardized difference after weighting",
      value: largestDifference(weighting, "after"),
      caveat: `Before, it was ${largestDifference(weighting, "before")}. Under ${BALANCED} is usually called balanced, which says nothing of what was not measured.`,
    },
  ];
}

export function regressionBorrowing(result: AdjustedResult, display: Display): Finding[] {
  const { model, ess, regression } = result;
  if (model.borrowing.method === "none") return [];
  const { participants, discrepancy = [], precision } = regression.borrowing;
  const unit = sampleSizeUnit(display);
  const spread = `Median and ${formatStatedPercent(model.level)} interval`;
  const used = regression.rows.historical.reduce((sum, rows) => sum + rows.used, 0);
  const findings = [
    participants !== undefined && {
      term: "Historical participants, as the model counts them",
      value: `${formatFigure(participants)} of ${used}`,
      caveat:
        `The sum of each one's discount${regression.weighting ? " times their weight" : ""}.` +
        (unit === "participants" || ess.moment === null
          ? ""
          : ` They bring ${formatFigure(ess.moment)} ${unit}.`),
    },
    discrepancy.length === 1 && {
      term: `Current ${baselineName(display)} less the historical one`,
      value: formatEstimate(discrepancy[0]!, "median"),
      caveat: `${spread}, in ${linkUnit(display)}: the gap that the covariates leave, which the prior pulls towards 0.`,
    },
    precision !== undefined && {
      term: "Precision after the current data",
      value: formatEstimate(precision, "median"),
      caveat: `${spread}, in ${precisionUnit(display)}.`,
    },
    ess.borrowed !== undefined && {
      term: "Effective sample size borrowed",
      value: ess.borrowed === null ? "Not available" : withUnit(formatFigure(ess.borrowed), { unit }),
      caveat:
        reasonFor(result, "ess.borrowed") ??
        "What the control arm would have to gain to be as precise without borrowing. It is approximate and sampled, " +
          "and negative if the history has widened the posterior.",
    },
  ];
  return findings.filter((finding) => finding !== false);
}

export function regressionConflict({
  model,
  regression: { conflict, weighting },
}: AdjustedResult): Finding[] {
  if (!conflict) return [];
  const { statistic, degrees, p } = conflict;
  return [
    {
      term: "Test that the baselines are equal, given the covariates",
      value: pValue(p, 0.05),
      caveat:
        `Likelihood-ratio χ² = ${formatFigure(statistic)} on ${degrees} ${degrees === 1 ? "degree" : "degrees"} of freedom, before any discount. ` +
        `It assumes that the regression is right${weighting ? " and the weights are known" : ""}, and is weak in a small trial.` +
        (model.regression.historicalArms === "both"
          ? " It does not test whether the treatment's effect is the same, though that is borrowed too."
          : ""),
    },
  ];
}

export function convergenceInWords({
  regression: { converged, sampling, noBorrowing },
}: AdjustedResult): string {
  if (!converged) return "Sampling has not converged, so this result cannot be relied on or signed.";
  const draws = Math.floor(sampling.effectiveDraws).toLocaleString("en");
  return `The figures rest on ${draws} effective draws, and ${noBorrowing ? "both fits pass" : "the fit passes"} every convergence check.`;
}
