import type {
  Answer,
  DesignAnswer,
  FitAnswer,
  PassedColumns,
  WeightsAnswer,
} from "@priorwork/domain/cohorts";
import type { Measure } from "@priorwork/domain/plan";
import { cohortAnalysis, type Modelled, reasonOf, refuse, type RowsFor } from "@priorwork/domain/runs";
import {
  type CohortAnalysis,
  evaluateRegressionDesign,
  fitCohorts,
  weighCohorts,
} from "@priorwork/stats/regression";
import {
  CohortMaker,
  type CohortOrder,
  loadKept,
  NO_COVARIATES,
  openCohorts,
  openDesignHistory,
  openHistory,
  purged,
  type Recipe,
} from "./cohorts";
import type { FileToRead, Output, Reads, TableTools } from "./task";

type Subject = { analysis: Modelled; measure: Measure };
export type RowsOrder = Subject & { cohorts: CohortOrder };

/** It holds no steps of the cut, so nothing that follows from it can know an outcome, an arm, or whom the steps leave out. */
export type BlindOrder = Subject & {
  sources: CohortOrder["sources"];
  current: Pick<Recipe, "label" | "tables"> & { passed: PassedColumns };
};

export const requestOf = ({ analysis, measure }: Subject, rowsFor: RowsFor): CohortAnalysis =>
  cohortAnalysis(analysis, measure, rowsFor) ?? refuse(NO_COVARIATES);

export function answer<Figures>(compute: () => Figures): Answer<Figures> {
  try {
    return { ...compute(), reason: undefined };
  } catch (error) {
    return { reason: reasonOf(error) };
  }
}

/** What the editor shows of a model with covariates. */
export async function fitPreview(order: RowsOrder & Reads, tools: TableTools): Promise<Output<FitAnswer>> {
  const rowsFor = await openCohorts(order.cohorts, order.files, tools);
  return { result: answer(() => ({ result: fitCohorts(requestOf(order, rowsFor), { curves: true }) })) };
}

async function openBlind(
  { sources, current }: BlindOrder,
  kept: FileToRead[],
  tools: TableTools,
): Promise<RowsFor> {
  const historyOf = await openHistory(sources, kept, tools);
  const data = await loadKept(current, kept, tools);
  return (analysis) => {
    const covariates = analysis.model.regression?.weighting?.covariates ?? [];
    const maker = new CohortMaker();
    return {
      historical: historyOf(analysis, maker, covariates),
      current: maker.population(
        current.label,
        data ?? refuse(purged(current.label)),
        current.passed,
        covariates,
      ),
    };
  };
}

/** The weights alone: for a team that is blind to the cut, or from an open cut's rows. */
export async function weightsPreview(
  order: (BlindOrder | RowsOrder) & Reads,
  tools: TableTools,
): Promise<Output<WeightsAnswer>> {
  const { files } = order;
  const rowsFor = await ("cohorts" in order
    ? openCohorts(order.cohorts, files, tools)
    : openBlind(order, files, tools));
  return { result: answer(() => ({ weights: weighCohorts(requestOf(order, rowsFor)) })) };
}

type DesignOrder = Pick<Subject, "analysis"> &
  Pick<CohortOrder, "sources"> & { file: object; curves: boolean };

export async function designPreview(
  { analysis, file, curves, sources, files }: DesignOrder & Reads,
  tools: TableTools,
): Promise<Output<DesignAnswer>> {
  const historyOf = await openDesignHistory(sources, files, tools);
  return {
    result: answer(() => ({
      design: evaluateRegressionDesign(file, historyOf(analysis), { curves, onProgress: tools.progress }),
    })),
  };
}
