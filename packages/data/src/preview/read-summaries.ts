import { type Arm, type EndpointKind, parseArm, Refusal } from "@priorwork/stats/schema";
import { readDelimited } from "../readers/csv/read-csv";
import { startJob } from "../readers/job";
import { grouped, quote, refuse } from "../readers/refuse";
import { cellAt } from "../table/cells";
import type { ReadOptions } from "../table/options";
import { plainNumber } from "../table/plain";
import type { Column, Table } from "../table/types";
import { type FigureRow, type ReadFigures, readIntervals } from "./read-intervals";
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

function readOneRow(endpoint: EndpointKind, { row, figureOf }: FigureRow): ReadFigures {
  const fields = FIGURES[endpoint];
  try {
    const figures = Object.fromEntries(fields.map((field) => [field, figureOf(field)]));
    return { arm: parseArm(endpoint, "historical", figures), faults: [] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const at = (field: SummaryField) => error.problems.filter(({ path }) => path === field);
    return { faults: fields.flatMap((field) => at(field).map(({ message }) => ({ row, field, message }))) };
  }
}

type Line = FigureRow & { textOf: (field: SummaryField) => string };

/** A study is one line. With a column of starts, it is the lines in a row that have its name, or leave that blank. */
function studiesIn(table: Table, columns: Map<SummaryField, Column>): [Line, ...Line[]][] {
  const studies: [Line, ...Line[]][] = [];
  table.rowNumbers.forEach((row, index) => {
    const textOf = (field: SummaryField) => {
      const column = columns.get(field);
      return column ? String(cellAt(column, index) ?? "") : "";
    };
    const figureOf = (field: SummaryField) => {
      const [text, value] = [textOf(field), plainNumber(textOf(field))];
      return Number.isNaN(value) ? text || undefined : value;
    };
    const [line, last, name] = [{ row, textOf, figureOf }, studies.at(-1), textOf("name").toLowerCase()];
    const goesOn = columns.has("start") && ["", last?.[0].textOf("name").toLowerCase()].includes(name);
    if (last && goesOn) last.push(line);
    else studies.push([line]);
  });
  return studies;
}

function readRows(table: Table, endpoint: EndpointKind, columns: Map<SummaryField, Column>) {
  const sources: SummarySource[] = [];
  const problems: SummaryProblem[] = [];
  const firstRows = new Map<string, number>();
  for (const lines of studiesIn(table, columns)) {
    const [{ row, textOf }] = lines;
    const before = problems.length;
    const report = (field: SummaryField, message: string, at = row) =>
      problems.push({ field, row: at, column: columns.get(field)?.name, message });

    const [name, registryNumber] = [textOf("name"), textOf("registryNumber")];
    if (name === "") report("name", "Give the study a short name.");
    for (const field of ["name", "registryNumber"] as const) {
      const key = `${field} ${textOf(field).toLowerCase()}`;
      const first = firstRows.get(key);
      if (first === undefined) firstRows.set(key, row);
      else if (textOf(field) !== "")
        report(
          field,
          `${quote(textOf(field))} is in ${table.rowUnit} ${first} too, and a study can count only once.` +
            (endpoint === "timeToEvent"
              ? " Put its intervals one below the other, each with its start."
              : ""),
        );
    }
    const { arm, faults } =
      endpoint === "timeToEvent" ? readIntervals(lines) : readOneRow(endpoint, lines[0]);
    for (const fault of faults) report(fault.field, fault.message, fault.row);
    if (arm && problems.length === before)
      sources.push({ row, name, citation: textOf("citation"), registryNumber, figures: arm });
  }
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
