import { type Arm, type EndpointKind, parseArm, type Problem, Refusal } from "@priorwork/stats/schema";
import { readDelimited } from "../readers/csv/read-csv";
import { startJob } from "../readers/job";
import { grouped, quote, refuse } from "../readers/refuse";
import { cellAt } from "../table/cells";
import type { ReadOptions } from "../table/options";
import { plainNumber } from "../table/plain";
import type { Column, Table } from "../table/types";
import {
  fieldInWords,
  FIGURES,
  type Match,
  matchColumns,
  type SummaryColumns,
  type SummaryField,
} from "./summary-columns";

export const SUMMARY_LIMITS = { rows: 500, pastedLength: 1_000_000 } as const;

export type SummarySource = {
  row: number;
  name: string;
  citation: string;
  registryNumber: string;
  figures: Arm;
};

/** About a cell, or else about a field's column: then `candidates` are the columns that could be meant. */
export type SummaryProblem = {
  field: SummaryField;
  message: string;
  row?: number;
  column?: string;
  candidates?: string[];
};

export type Summaries = {
  /** One for each row that has no problem. */
  sources: SummarySource[];
  problems: SummaryProblem[];
  /** The column that each field was read from. */
  columns: SummaryColumns;
  /** Every column's name, for the user to choose from. */
  columnNames: string[];
  /** How pasted text was read. */
  notes: string[];
};

function columnProblem({ field, isRequired, sure, candidates }: Match): SummaryProblem[] {
  if (sure || (!isRequired && candidates.length === 0)) return [];
  const names = candidates.map(({ name }) => name);
  const message =
    names.length > 0
      ? `Say which column holds ${fieldInWords(field)}. It could be ${names.map(quote).join(" or ")}.`
      : `No column is named as ${fieldInWords(field)}. Choose one, or add it.`;
  return [{ field, message, candidates: names }];
}

function tryArm(endpoint: EndpointKind, figures: unknown): { arm?: Arm; problems: Problem[] } {
  try {
    return { arm: parseArm(endpoint, "historical", figures), problems: [] };
  } catch (error) {
    if (error instanceof Refusal) return { problems: error.problems };
    throw error;
  }
}

function readRows(table: Table, endpoint: EndpointKind, columns: Map<SummaryField, Column>) {
  const sources: SummarySource[] = [];
  const problems: SummaryProblem[] = [];
  const firstRows = new Map<string, number>();
  table.rowNumbers.forEach((row, index) => {
    const before = problems.length;
    const report = (field: SummaryField, message: string) =>
      problems.push({ field, row, column: columns.get(field)?.name, message });
    const textOf = (field: SummaryField) => {
      const column = columns.get(field);
      return column ? String(cellAt(column, index) ?? "") : "";
    };
    const figureOf = (field: SummaryField) => {
      const [text, value] = [textOf(field), plainNumber(textOf(field))];
      return Number.isNaN(value) ? text || undefined : value;
    };

    const [name, registryNumber] = [textOf("name"), textOf("registryNumber")];
    if (name === "") report("name", "Give the study a short name.");
    for (const field of ["name", "registryNumber"] as const) {
      const key = `${field} ${textOf(field).toLowerCase()}`;
      const first = firstRows.get(key);
      if (first === undefined) firstRows.set(key, row);
      else if (textOf(field) !== "")
        report(
          field,
          `${quote(textOf(field))} is in ${table.rowUnit} ${first} too, and a study can count only once.`,
        );
    }
    const fields = FIGURES[endpoint];
    const { arm, problems: faults } = tryArm(
      endpoint,
      Object.fromEntries(fields.map((field) => [field, figureOf(field)])),
    );
    for (const field of fields)
      for (const { path, message } of faults) if (path === field) report(field, message);
    if (arm && problems.length === before)
      sources.push({ row, name, citation: textOf("citation"), registryNumber, figures: arm });
  });
  return { sources, problems };
}

/**
 * Makes a source of each row of a table of study summaries, or of text pasted from a spreadsheet. For pasted
 * text it throws what `readTable` would, and `choices.read` takes the answers.
 */
export function readSummaries(
  input: Table | string,
  endpoint: EndpointKind,
  choices: { columns?: SummaryColumns; read?: ReadOptions } = {},
): Summaries {
  if (typeof input === "string" && input.length > SUMMARY_LIMITS.pastedLength)
    refuse(`Paste at most ${grouped(SUMMARY_LIMITS.pastedLength)} characters.`);
  if (typeof input === "string" && input.trim() === "") refuse("Paste a table, with its column names.");
  const job = startJob(choices.read ?? {});
  const table = typeof input === "string" ? readDelimited(input, job) : input;
  if (table.rowCount === 0) refuse("The table has column names but no studies.");
  if (table.rowCount > SUMMARY_LIMITS.rows)
    refuse(
      `A table of summaries has one row for each study, and at most ${SUMMARY_LIMITS.rows}. This one has ${grouped(table.rowCount)}.`,
    );

  const matches = matchColumns(table.columns, endpoint, choices.columns ?? {});
  const found = new Map(matches.flatMap(({ field, sure }) => (sure ? [[field, sure] as const] : [])));
  const problems = matches.flatMap(columnProblem);
  for (const [field, column] of found) {
    const [first = field] = [...found].find(([, other]) => other === column) ?? [];
    const message = `${quote(column.name)} cannot hold both ${fieldInWords(first)} and ${fieldInWords(field)}.`;
    if (first !== field && first !== "name") problems.push({ field, column: column.name, message });
  }
  return {
    ...(problems.length > 0 ? { sources: [], problems } : readRows(table, endpoint, found)),
    columns: Object.fromEntries([...found].map(([field, { name }]) => [field, name])),
    columnNames: table.columns.map(({ name }) => name),
    notes: job.notes,
  };
}
