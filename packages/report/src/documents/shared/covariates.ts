// What both documents say of a model with covariates.
import {
  type AdjustedResult,
  type CovariateModel,
  type Display,
  linkUnit,
  regressionPriors,
  samplingGrid,
  weightingFindings,
  type PriorRow,
} from "@priorwork/domain/wording";
import type { WeightingSummary } from "@priorwork/stats/schema";
import { balanceChart, overlapChart } from "../../charts/weighting-charts";
import { figure, math, paragraph, text } from "../../model";
import { cite } from "./citations";
import { curvesFigure, findingsTable, gridTable } from "./words";

type Caption = (title: string) => string;

export const regressionPriorRows = (model: CovariateModel, display: Display): PriorRow[] =>
  regressionPriors(model, display).map(({ quantity, prior, units, meaning }) => [
    quantity,
    prior,
    units || `log of ${linkUnit(display)}`,
    meaning,
  ]);

export function weightingBlocks(weighting: WeightingSummary, caption: Caption = (title) => title) {
  const { title, description, balance } = balanceChart(weighting);
  return [
    findingsTable(caption("The weights"), weightingFindings(weighting)),
    figure({ caption: caption(title), note: description, chart: { kind: "balance", balance } }),
    curvesFigure(overlapChart(weighting), caption),
  ];
}

export const samplingBlocks = ({ regression }: CovariateModel) => [
  paragraph(text`The posterior is sampled. Newton's method finds its mode, independent draws are taken from a
    multivariate ${math`t`} distribution fitted around it, and they are weighted by Pareto-smoothed importance
    sampling ${cite("psis")} until ${regression.effectiveDraws.toLocaleString("en")} are effective. The seed comes from
    the inputs, so nobody chooses it. Each figure has its Monte Carlo standard error. A fit has converged if its mode
    was found, the Pareto shape ${math`k`} is at most 0.7, and at least 1,000 draws are effective. A result that has
    not cannot be signed.`),
];

export const convergenceTable = (result: AdjustedResult, display: Display, caption: Caption) =>
  gridTable(samplingGrid(result, display), caption);
