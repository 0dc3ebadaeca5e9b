import type { Cell, Column, NumericType, Table } from "./types";

export const SECONDS_PER_DAY = 86_400;

/** Whether this count of days since 1970 falls in the years 1 to 9999. */
export const isCalendarDay = (day: number): boolean => day >= -719_162 && day < 2_932_897;

const twoDigits = (part: number) => String(part).padStart(2, "0");

/** Hours may pass 24, as they do in a duration. */
function formatClock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const clock = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].map(twoDigits);
  const fraction = milliseconds % 1000;
  return clock.join(":") + (fraction === 0 ? "" : `.${String(fraction).padStart(3, "0")}`);
}

/** A stored value as people see it. */
export function formatValue(type: NumericType, value: number): Cell {
  if (Number.isNaN(value)) return null;
  if (type === "number") return value;
  if (type === "date") return new Date(value * SECONDS_PER_DAY * 1000).toISOString().slice(0, 10);
  const milliseconds = Math.round(value * 1000);
  if (type === "time") return (milliseconds < 0 ? "-" : "") + formatClock(Math.abs(milliseconds));
  return new Date(milliseconds).toISOString().replace(/(\.000)?Z$/, "");
}

export const cellAt = (column: Column, row: number): Cell =>
  column.type === "text"
    ? (column.dictionary[column.codes[row] ?? 0] ?? "")
    : formatValue(column.type, column.values[row] ?? NaN);

export const rowAt = (table: Table, row: number): Cell[] =>
  table.columns.map((column) => cellAt(column, row));

export const isMissing = (column: Column, row: number): boolean =>
  column.type === "text" ? column.codes[row] === 0 : Number.isNaN(column.values[row]);

/** Finds a column by its name, in any letter case. */
export function findColumn(table: Table, name: string): Column | undefined {
  const wanted = name.trim().toLowerCase();
  return table.columns.find((column) => column.name.toLowerCase() === wanted);
}
