import { applySteps } from "@priorwork/data/harmonize";
import { STEP_LIMITS, type Tally } from "@priorwork/data/steps";
import { type Cell, cellAt, findColumn, rowAt } from "@priorwork/data/table";
import { ROWS_PER_PAGE } from "@priorwork/domain/records";
import { applyValidSteps, loadTables, type StepsInput } from "./apply-steps";
import type { FileToRead, Output, Tools } from "./task";

export type ProblemRows = { columns: string[]; rows: { line: number; cells: Cell[] }[]; total: number };

/** One page of the rows behind a problem's cause. Those of the main file have their joined and derived cells too. */
export async function listProblemRows(
  input: StepsInput & { problem: number; cause: number; offset: number },
  tools: Tools,
): Promise<Output<ProblemRows>> {
  const { data } = await loadTables(input, tools);
  const { spec, result } = applyValidSteps(data, input);
  const cause = result.problems[input.problem]?.causes[input.cause];
  const table: typeof data.table = cause?.table ? data.tables[cause.table] : applySteps(data, spec).run.table;
  const { rows = [] } = cause ?? {};
  const page = rows.slice(input.offset, input.offset + ROWS_PER_PAGE);
  return {
    result: {
      columns: table.columns.map(({ name }) => name),
      rows: page.map((row) => ({ line: table.rowNumbers[row] ?? 0, cells: rowAt(table, row) })),
      total: rows.length,
    },
  };
}

/** The values of one of a file's columns that contain some text, with their counts, the commonest first. */
export async function findCodes(
  { files: [file], column: name, search }: { files: [FileToRead]; column: string; search: string },
  tools: Tools,
): Promise<Output<Tally>> {
  const table = await tools.table(file, tools.progress);
  const column = findColumn(table, name);
  const wanted = search.toLowerCase();
  const counts = new Map<Cell, number>();
  for (let row = 0; column && row < table.rowCount; row++) {
    const value = cellAt(column, row) ?? "";
    if (value === "" || !String(value).toLowerCase().includes(wanted)) continue;
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const values = Array.from(counts, ([value, count]) => ({ value, count })).sort((a, b) => b.count - a.count);
  return { result: { values: values.slice(0, STEP_LIMITS.listedValues), distinct: counts.size } };
}
