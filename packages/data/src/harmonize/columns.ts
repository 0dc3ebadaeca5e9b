import { Refusal } from "@priorwork/stats/schema";
import { distance } from "fastest-levenshtein";
import { type Column, findColumn, type Table } from "../table";
import type { TimeUnit } from "./schema-parts";

/** A column as the steps see it: the file's own, a joined one or a derived one. */
export type Field = {
  column: Column;
  /** Marks the rows that are blank only because an earlier step met a problem there. */
  unsettled?: Uint8Array;
  timeUnit?: TimeUnit;
  unit?: string;
  /** For a composite's time: until when no component can have made it an event. */
  clearUntil?: Float64Array;
  /** For a joined column: itself in its own table, and that table's rows that a restriction excludes. */
  origin?: { column: Column; ineligible: Uint8Array };
};

const SUGGESTIONS = 3;

export const quoted = (names: unknown[]) => names.map((name) => JSON.stringify(name)).join(", ");

function nearestNames(columns: Column[], name: string): string[] {
  const wanted = name.toLowerCase();
  const remoteness = ({ name: other, label }: Column) =>
    label.toLowerCase() === wanted
      ? -1
      : distance(wanted, other.toLowerCase()) / Math.max(wanted.length, other.length);
  return columns
    .toSorted((a, b) => remoteness(a) - remoteness(b))
    .slice(0, SUGGESTIONS)
    .map((column) => column.name);
}

export function requireColumn(table: Table, name: string, path: string): Column {
  const column = findColumn(table, name);
  if (column) return column;
  const nearest = quoted(nearestNames(table.columns, name));
  const message = `Must be a column that exists at this point; got ${quoted([name])}. The nearest are ${nearest}.`;
  throw new Refusal([{ path, message }]);
}
