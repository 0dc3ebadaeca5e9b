import { formatValue, rowAt } from "../table/cells";
import type { Cell, ColumnType, NumericColumn, Table, TextColumn } from "../table/types";

export type ValueCount = { value: Cell; count: number };

export type ColumnPreview = {
  name: string;
  label: string;
  type: ColumnType;
  missing: number;
  /** How many different values there are, not counting missing. */
  distinct: number;
  /** The commonest first, and in ascending order among equals. All of them, if there are at most 200. */
  values: ValueCount[];
  /** Null for text, and where every value is missing. */
  min: Cell;
  max: Cell;
};

/** Plain JSON, small enough to store and to send to a page. */
export type TablePreview = {
  rowCount: number;
  rowUnit: Table["rowUnit"];
  columns: ColumnPreview[];
  firstRows: { number: number; cells: Cell[] }[];
};

const MOST_VALUES = 200;
const FIRST_ROWS = 20;

type Figures = Omit<ColumnPreview, "name" | "label" | "type">;

/** Keeps the commonest values in one pass, so that a million identifiers need no sorting. */
class Commonest<Value extends number | string> {
  distinct = 0;
  readonly kept: { value: Value; count: number }[] = [];

  add(value: Value, count: number): void {
    const { kept } = this;
    this.distinct++;
    const place = kept.findLastIndex(
      (other) => other.count > count || (other.count === count && other.value < value),
    );
    if (place + 1 === MOST_VALUES) return;
    kept.splice(place + 1, 0, { value, count });
    if (kept.length > MOST_VALUES) kept.pop();
  }
}

function describeText({ codes, dictionary }: TextColumn): Figures {
  const counts = new Uint32Array(dictionary.length);
  for (const code of codes) counts[code] = (counts[code] ?? 0) + 1;
  const commonest = new Commonest<string>();
  counts.forEach((count, code) => {
    if (code > 0 && count > 0) commonest.add(dictionary[code] ?? "", count);
  });
  return {
    missing: counts[0] ?? 0,
    distinct: commonest.distinct,
    values: commonest.kept,
    min: null,
    max: null,
  };
}

function describeNumbers({ type, values }: NumericColumn): Figures {
  // NaN sorts last.
  const sorted = values.toSorted();
  const present = sorted.findLastIndex((value) => !Number.isNaN(value)) + 1;
  const commonest = new Commonest<number>();
  for (let start = 0, end = 1; start < present; start = end++) {
    while (sorted[end] === sorted[start]) end++;
    commonest.add(sorted[start] ?? NaN, end - start);
  }
  return {
    missing: values.length - present,
    distinct: commonest.distinct,
    values: commonest.kept.map(({ value, count }) => ({ value: formatValue(type, value), count })),
    min: formatValue(type, sorted[0] ?? NaN),
    max: formatValue(type, sorted[present - 1] ?? NaN),
  };
}

/** What a table holds, to look at before anything is decided. */
export const previewTable = (table: Table): TablePreview => ({
  rowCount: table.rowCount,
  rowUnit: table.rowUnit,
  columns: table.columns.map((column) => ({
    name: column.name,
    label: column.label,
    type: column.type,
    ...(column.type === "text" ? describeText(column) : describeNumbers(column)),
  })),
  firstRows: Array.from(table.rowNumbers.subarray(0, FIRST_ROWS), (number, row) => ({
    number,
    cells: rowAt(table, row),
  })),
});
