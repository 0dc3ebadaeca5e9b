import type { Answer } from "@priorwork/domain/cohorts";
import { dataFiles } from "@priorwork/report/r-script";
import { parseRegression, toRegressionRequest } from "@priorwork/stats/schema";
import { openCohorts } from "./cohorts";
import { answer, requestOf, type RowsOrder } from "./preview-cohorts";
import type { Output, Reads, TableTools } from "./task";

type Exported = Answer<{ files: ReturnType<typeof dataFiles> }>;

/** The files that an analysis's R script reads. They hold no identifier, and no column that it does not use. */
export async function exportRows(order: RowsOrder & Reads, tools: TableTools): Promise<Output<Exported>> {
  const rowsFor = await openCohorts(order.cohorts, order.files, tools);
  const result = answer(() => {
    const { endpoint, model, data } = requestOf(order, rowsFor);
    return {
      files: dataFiles(parseRegression(toRegressionRequest(endpoint, model, model.regression)), data),
    };
  });
  return { result };
}
