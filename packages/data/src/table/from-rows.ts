import { SECONDS_PER_DAY } from "./cells";
import type { Cell, Column, ColumnType, NumericType, Table } from "./types";

export type ColumnSpec = string | { name: string; type?: ColumnType; label?: string };

const FROM_ISO: Record<NumericType, (text: string) => number> = {
  number: Number,
  date: (text) => Date.parse(text) / 1000 / SECONDS_PER_DAY,
  dateTime: (text) => Date.parse(`${text}Z`) / 1000,
  time: (text) => Date.parse(`1970-01-01T${text}Z`) / 1000,
};

function toColumn(spec: ColumnSpec, cells: Cell[]): Column {
  const plainType = cells.some((cell) => typeof cell === "string" && cell !== "") ? "text" : "number";
  const { name, label = "", type = plainType } = typeof spec === "string" ? { name: spec } : spec;
  if (type !== "text") {
    const toValue = (cell: Cell) => (typeof cell === "number" ? cell : cell ? FROM_ISO[type](cell) : NaN);
    return { name, label, type, values: Float64Array.from(cells, toValue) };
  }
  const texts = cells.map((cell) => String(cell ?? "").trim());
  const dictionary = [...new Set(["", ...texts])];
  const codeOf = new Map(dictionary.map((text, code) => [text, code]));
  return { name, label, type, dictionary, codes: Uint32Array.from(texts, (text) => codeOf.get(text) ?? 0) };
}

/**
 * A table from plain rows, numbered like a CSV file whose first line is its header. Unless its type is given,
 * a column that holds any string is text. Dates and times are written in ISO 8601.
 */
export const tableFromRows = (columns: ColumnSpec[], rows: Cell[][]): Table => ({
  columns: columns.map((spec, index) =>
    toColumn(
      spec,
      rows.map((row) => row[index] ?? null),
    ),
  ),
  rowCount: rows.length,
  rowNumbers: Uint32Array.from(rows, (_, index) => index + 2),
  rowUnit: "line",
});
