import type { Measure } from "@priorwork/domain/plan";
import type { Modelled } from "@priorwork/domain/runs";
import { readPassedColumns } from "../cuts/passed-baseline";
import { type CutState, readCutStates } from "../cuts/read-cuts";
import { notPassed } from "../tasks/cohorts";
import type { BlindOrder } from "../tasks/preview-cohorts";
import type { ProjectScope } from "../use-case";
import { type RowSource, sourceRecipes } from "./recipes";

export type Weighted = { analysis: Modelled; measure: Measure; sources: RowSource[] };

/** What the worker needs for the weights, or the covariates that are still to be passed on. It reads no revision of the cut. */
export async function readBlindOrder(
  scope: ProjectScope,
  cut: CutState,
  { analysis, measure, sources }: Weighted,
) {
  const origin = await readPassedColumns(scope, cut.id);
  const lacking = notPassed(analysis.model.regression?.weighting?.covariates ?? [], origin?.passed);
  if (!origin || lacking.length > 0) return { lacking };
  const { model, sourceIds } = analysis;
  const order: BlindOrder = {
    analysis: { model, sourceIds },
    measure,
    sources: sourceRecipes([analysis], sources),
    current: { label: `“${cut.name}”`, tables: [origin.file], passed: origin.passed },
  };
  return { order, lacking };
}

/** For a weighted plan's run on no outcomes: the latest cut from which all its weighting covariates have been passed on. */
export async function readPlannedWeights(scope: ProjectScope, subject: Weighted) {
  const cuts = subject.analysis.model.regression?.weighting ? await readCutStates(scope) : [];
  for (const cut of cuts.toReversed()) {
    const { order } = await readBlindOrder(scope, cut, subject);
    if (order) return { cut: cut.name, order };
  }
  return undefined;
}
