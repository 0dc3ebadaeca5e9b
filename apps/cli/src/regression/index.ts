import { fitRegression, parseRegression, REGRESSION_LIMITS, weighHistory } from "@priorwork/stats/regression";
import { listOf, parseOrRefuse } from "@priorwork/stats/schema";
import { z } from "zod";
import { checkCodes, readCohort, sourceSchema, Spellings } from "./read-cohort";

/** The fields that name files. The engine checks the rest. */
const filesSchema = z.looseObject({
  regression: z.looseObject(
    { current: sourceSchema, historical: listOf(sourceSchema, REGRESSION_LIMITS.studies).default([]) },
    { error: "an object that names the data files and their columns" },
  ),
});

/** A regression's result, or its summary in words. With no outcome, the result is the propensity weights alone. */
export async function runRegression(input: unknown, file: string, { json }: { json: boolean }) {
  const { regression: fields, ...rest } = parseOrRefuse(filesSchema, input);
  const { current, historical, ...regression } = fields;
  const request = { ...rest, regression };
  const analysis = parseRegression(request);
  checkCodes(analysis);
  const spellings = new Spellings();
  const own = readCohort(file, "regression.current", current, analysis, spellings);
  const others = (analysis.borrowing.method === "none" ? [] : historical).map((source, index) =>
    readCohort(file, `regression.historical.${index}`, source, analysis, spellings),
  );
  const data = { current: own.cohort, historical: others.map(({ cohort }) => cohort) };
  const reading = [own, ...others].flatMap(({ notes }) => notes);
  const result = analysis.regression.outcome ? fitRegression(request, data) : weighHistory(request, data);
  if (json) return { ...result, reading };
  const names = [current, ...historical].map((source) => source.data);
  return (await import("./describe-regression")).describeRegression(result, names, reading);
}
