import type { ColumnPreview } from "@priorwork/data/preview";
import { asCodes, asText, type TypedStep } from "./typed-step";

/** `origin` heads its group in a list. Only a file's columns have a preview of their values. */
export type ColumnChoice = Pick<ColumnPreview, "name" | "label" | "type"> &
  Partial<ColumnPreview> & { origin: string; inFile?: { fileId: string; column: string } };

type ReadTable = { fileId: string; rowCount: number; columns: ColumnPreview[] };

/** The main table, and the others by the names that a join knows them by. */
export type Tables = { main: ReadTable; others: Record<string, ReadTable | undefined> };

export const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

export const findChoice = (columns: ColumnChoice[], name: string) =>
  columns.find((column) => sameName(column.name, name));

export const columnsOf = (table: ReadTable | undefined, origin: string): ColumnChoice[] =>
  table?.columns.map((column) => ({
    ...column,
    origin,
    inFile: { fileId: table.fileId, column: column.name },
  })) ?? [];

/** A numeric column with more values than this is more likely a measurement than a set of codes. */
const MOST_NUMERIC_CODES = 10;

export const isMeasurement = ({ type, distinct = Infinity }: ColumnChoice) =>
  type !== "text" && distinct > MOST_NUMERIC_CODES;

export const asBaseline = (column: ColumnChoice) => ({
  column: column.name,
  kind: isMeasurement(column) ? ("mean" as const) : ("shares" as const),
});

function addedBy(step: TypedStep, tables: Tables): ColumnChoice[] {
  if (step.step !== "join") {
    const name = asText(step.as ?? step.timeAs).trim();
    return name ? [{ name, label: "", type: "number", origin: "Made by a step" }] : [];
  }
  const table = asText(step.table);
  const isJoined = ({ name }: ColumnChoice) =>
    step.columns
      ? asCodes(step.columns).some((wanted) => sameName(String(wanted), name))
      : !sameName(name, asText(step.otherKey ?? step.key));
  return columnsOf(tables.others[table], `Joined from ${table}`)
    .filter(isJoined)
    .map((column) => ({ ...column, name: asText(step.prefix).trim() + column.name }));
}

/** The columns that there are once these steps have run. */
export const columnsAfter = (steps: TypedStep[], tables: Tables): ColumnChoice[] => [
  ...columnsOf(tables.main, "In the file"),
  ...steps.flatMap((step) => addedBy(step, tables)),
];
