import { Refusal } from "@priorwork/stats/schema";
import { type Cell, type ColumnSpec, type Table, tableFromRows } from "../table";
import { harmonize } from "./harmonize";
import type { HarmonizationResult } from "./types";

/** Its first row names the columns. */
export type Sheet = [ColumnSpec[], ...Cell[][]];
export const tableOf = ([columns, ...rows]: Sheet): Table => tableFromRows(columns, rows);

export const run = (sheet: Sheet, steps: unknown[], participant?: string) =>
  harmonize({ table: tableOf(sheet) }, { participant, steps });

export const problemRows = ({ problems }: HarmonizationResult) =>
  Object.fromEntries(problems.map(({ code, rows }) => [code, rows]));

export function refusalOf(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  return "Nothing was refused.";
}
