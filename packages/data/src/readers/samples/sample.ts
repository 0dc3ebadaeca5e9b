/** Synthetic data for the writers in this folder, which make files for the tests and the benchmark. */
export type Sample = { columns: SampleColumn[]; rows: SampleCell[][] };

export type SampleColumn = {
  name: string;
  label?: string;
  /** A date is given as YYYY-MM-DD. */
  type: "text" | "number" | "date";
  /** SAS only: the bytes that a value takes, and its display format. */
  width?: number;
  format?: string;
};

/** In a SAS file, a string such as ".A" in a column of numbers is that special missing value. */
export type SampleCell = string | number | null;

export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

export const daysSince = (origin: string, date: string): number =>
  (Date.parse(date) - Date.parse(origin)) / 86_400_000;

/** A number or date as SAS counts it, or the letter of its missing value. */
export const sasValue = ({ type }: SampleColumn, cell: SampleCell): number | string =>
  typeof cell === "string" && type === "date"
    ? daysSince("1960-01-01", cell)
    : typeof cell === "number"
      ? cell
      : (cell ?? ".").slice(-1);

export const sasFormat = ({ type, format }: SampleColumn): string =>
  format ?? (type === "date" ? "DATE" : "");

export const sasWidth = ({ type, width }: SampleColumn): number => width ?? (type === "text" ? 24 : 8);

export const TRIAL: Sample = {
  columns: [
    { name: "USUBJID", label: "Unique Subject Identifier", type: "text" },
    { name: "SITE", label: "Site", type: "text" },
    { name: "AGE", label: "Age", type: "number", width: 3 },
    { name: "CHG", label: "Change from Baseline", type: "number" },
    { name: "TRTSDT", label: "Date of First Exposure", type: "date", width: 4 },
  ],
  rows: [
    ["0001", "Zürich", 63, -1000.3, "2014-01-02"],
    ["0002", "", null, 0.1, "1959-12-31"],
    ["0003", "Lyon", 0, 12345678.125, null],
    ["0004", "Zürich", 81, null, "2020-02-29"],
  ],
};
