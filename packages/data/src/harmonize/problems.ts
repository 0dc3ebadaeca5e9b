import type { Table } from "../table";
import { countValues, toTally } from "./codes";
import type { Step } from "./kinds";
import { type Raised, RULED_OUT, type Run } from "./run";
import type { Cause, DataProblem, ProblemCode, RowList, Warning } from "./types";
import { waysOut } from "./ways-out";
import { CHOICE_WORDING, PROBLEM_WORDING } from "./wording";
import { countOf } from "./words";

/** The flags as they stand once every restriction has had its say. */
export const standingFlags = (run: Run): Raised[] =>
  run.raised.flatMap((raised) => {
    const ineligible = raised.joined?.ineligible ?? run.ineligible;
    const isOwnDoing = raised.code === "incompleteEligibility" && raised.choice === "exclude";
    const rows = raised.rows.filter((row) => (isOwnDoing ? ineligible[row] !== RULED_OUT : !ineligible[row]));
    return rows.length > 0 ? { ...raised, rows } : [];
  });

const rowList = (table: Table, rows: number[]): RowList => ({
  rows,
  lines: rows.map((row) => table.rowNumbers[row] ?? 0),
});

function inWords({ code, rows, column, detail = "" }: Raised): string {
  const state = PROBLEM_WORDING[code].state(column?.name ?? "", detail);
  return rows.length > 0 ? `In ${countOf(rows.length, "row")}, ${state}.` : `${state}.`;
}

function toCause(raised: Raised, table: Table, steps: Step[]): Cause {
  const { step, column, rows, joined } = raised;
  const tally = toTally(column ? countValues(column, rows) : []);
  return {
    step,
    column: column?.name ?? null,
    table: joined?.name ?? null,
    message: inWords(raised),
    ...tally,
    ...rowList(joined?.table ?? table, rows),
    waysOut: waysOut(raised, tally, steps),
  };
}

export function toProblems(flags: Raised[], run: Run, steps: Step[]): DataProblem[] {
  const codes = new Set<ProblemCode>(flags.map(({ code }) => code));
  return [...codes].map((code) => {
    const causes = flags.filter((flag) => flag.code === code).map((flag) => toCause(flag, run.table, steps));
    const isNamed = new Uint8Array(run.table.rowCount);
    for (const { table, rows } of causes) if (table === null) for (const row of rows) isNamed[row] = 1;
    const rows = run.where((row) => isNamed[row] === 1, run.allRows);
    return { code, title: PROBLEM_WORDING[code].title, ...rowList(run.table, rows), causes };
  });
}

/** A problem that a choice has settled is still worth a sentence. */
export function toWarning(raised: Raised): Warning[] {
  const { code, step, choice, rows } = raised;
  if (!choice) return [];
  const chosen = CHOICE_WORDING[choice](rows.length === 1 ? "that row" : "those rows");
  const caution = PROBLEM_WORDING[code].cautions?.[choice] ?? "";
  return [{ code, step, message: `${inWords(raised)} Chosen: ${chosen.toLowerCase()}. ${caution}`.trim() }];
}
