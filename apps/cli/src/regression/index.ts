import { Spellings } from "@priorwork/data/harmonize";
import { fitRegression, parseRegression, REGRESSION_LIMITS, weighHistory } from "@priorwork/stats/regression";
import { listOf, parseOrRefuse, parseRegressionDesign } from "@priorwork/stats/schema";
import { z } from "zod";
import { checkCodes, readCohort, sourceSchema } from "./read-cohort";

/** The fields that name files. The engine checks the rest. */
const filesWith = <Shape extends z.ZodRawShape>(own: Shape) =>
  z.looseObject({
    regression: z.looseObject(
      { ...own, historical: listOf(sourceSchema, REGRESSION_LIMITS.studies).default([]) },
      { error: "an object that names the data files and their columns" },
    ),
  });

/** An analysis file's request to the engine, and the participants of the data files that it names. */
export function readRegression(input: unknown, file: string) {
  const { regression: fields, ...rest } = parseOrRefuse(filesWith({ current: sourceSchema }), input);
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
  const names = [current, ...historical].map((source) => source.data);
  return { request, analysis, data, reading, names };
}

/** The same for a design, which has only the history's files. */
export function readRegressionDesign(given: unknown, file: string) {
  const { regression: fields, ...rest } = parseOrRefuse(filesWith({}), given);
  const { historical: sources, ...regression } = fields;
  const input = { ...rest, regression };
  const { analysis, design } = parseRegressionDesign(input);
  checkCodes(analysis);
  const spellings = new Spellings();
  const historical = sources.map(
    (source, index) => readCohort(file, `regression.historical.${index}`, source, analysis, spellings).cohort,
  );
  return { input, design, historical };
}

/** A regression's result, or its summary in words. With no outcome, the result is the propensity weights alone. */
export async function runRegression(input: unknown, file: string, { json }: { json: boolean }) {
  const { request, analysis, data, reading, names } = readRegression(input, file);
  const result = analysis.regression.outcome ? fitRegression(request, data) : weighHistory(request, data);
  if (json) return { ...result, reading };
  return (await import("./describe-regression")).describeRegression(result, names, reading);
}
