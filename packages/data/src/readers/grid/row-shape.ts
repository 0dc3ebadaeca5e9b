import type { Grid } from "./grid";
import { isMissingValue, isValue } from "./notations";

/** How many rows at either end of a file are searched for titles, the header and footers. */
export const MARGIN = 60;

export type RowShape = {
  row: number;
  texts: string[];
  filled: number;
  /** Numbers and dates, in the columns that mostly hold such. */
  values: number;
  /** Other texts in those columns. */
  words: number;
};

export type Sample = {
  rows: RowShape[];
  /** How many columns mostly hold numbers or dates. */
  valueColumns: number;
  /** The most cells that any row fills. */
  width: number;
};

/** Describes the rows from `start` up to `end`, to tell data from the words around them. */
export function sampleRows(grid: Grid, start: number, end: number): Sample {
  const texts = Array.from({ length: end - start }, (_, index) => grid.textsAt(start + index));
  const filled = texts.map((cells) => cells.filter(Boolean).length);
  const width = Math.max(0, ...filled);
  const kinds = texts.map((cells) =>
    cells.map((text) => (text === "" || isMissingValue(text) ? "none" : isValue(text) ? "value" : "word")),
  );
  const valueColumns = grid.columns.flatMap((_, column) => {
    const fromFirstValue = kinds.slice(kinds.findIndex((row) => row[column] === "value"));
    const count = (kind: string) => fromFirstValue.filter((row) => row[column] === kind).length;
    return count("value") > count("word") ? [column] : [];
  });
  const rows = kinds.map((row, index) => {
    const count = (kind: string) => valueColumns.filter((column) => row[column] === kind).length;
    const shape = { texts: texts[index] ?? [], filled: filled[index] ?? 0 };
    return { row: start + index, ...shape, values: count("value"), words: count("word") };
  });
  return { rows, valueColumns: valueColumns.length, width };
}
