import type { Cohort, RegressionAnalysis, RegressionData } from "@priorwork/stats/regression";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { dataFileNames, POPULATION } from "./participants";

function toCsv({ regression: { treatment } }: RegressionAnalysis, { columns, arm }: Cohort): string {
  const rows = Object.values(columns)[0] ?? [];
  const all = { ...columns, ...(arm && { [treatment.column]: rows.map(() => treatment[arm][0]) }) };
  const lines = [Object.keys(all), ...rows.map((_, row) => Object.values(all).map((column) => column[row]))];
  // A value that itself starts with an apostrophe is escaped too, so that the script can always take one off.
  return `${Papa.unparse(lines, { escapeFormulae: /^['=+\-@\t\r]/ })}\r\n`;
}

/** The participants' rows that a regression's script reads: only the columns that the analysis uses. */
export function dataFiles(analysis: RegressionAnalysis, { current, historical, population }: RegressionData) {
  const names = [...dataFileNames(historical.length), POPULATION];
  const cohorts = [current, ...historical, ...(population ? [population] : [])];
  return cohorts.map((cohort, index) => ({ name: names[index]!, text: toCsv(analysis, cohort) }));
}

export const zipWithData = (script: string, files: ReturnType<typeof dataFiles>) =>
  zipSync(
    Object.fromEntries(
      [{ name: "check.R", text: script }, ...files].map(({ name, text }) => [name, strToU8(text)]),
    ),
  );
