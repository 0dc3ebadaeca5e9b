import type { ReadOptions } from "./options";

export type NumericType = "number" | "date" | "dateTime" | "time";
export type ColumnType = NumericType | "text";

/** Names are unique in a table, whatever their letter case. A label is "" where the file has none. */
export type Heading = { name: string; label: string };

/**
 * NaN is missing, and every other value is finite. A date is whole days since 1970-01-01; a date-time is
 * seconds since then, in no time zone; a time is seconds since midnight.
 */
export type NumericColumn = Heading & { type: NumericType; values: Float64Array };

/** Row i holds `dictionary[codes[i]]`. Entries are trimmed and distinct, and entry 0 is "", which is missing. */
export type TextColumn = Heading & { type: "text"; codes: Uint32Array; dictionary: string[] };

export type Column = NumericColumn | TextColumn;

export type Table = {
  columns: Column[];
  rowCount: number;
  /** Where each row is in the user's file, from 1: its line in a text file, or else its row. */
  rowNumbers: Uint32Array;
  rowUnit: "line" | "row";
};

export type FileFormat = "csv" | "xlsx" | "xport" | "sas7bdat" | "datasetJson";

/** How a file was read, for people to check. */
export type Reading = {
  format: FileFormat;
  /** The choices in force, whether the user made them or the file settled them. */
  choices: ReadOptions;
  /** A workbook's sheets, or a transport file's data sets. */
  sheets: string[];
  /** Sentences on everything that was left out, renamed or interpreted. */
  notes: string[];
};

export type FileTable = Table & { reading: Reading };

/** A cell as people see it: dates and times in ISO 8601, missing text as "", anything else missing as null. */
export type Cell = number | string | null;

/** Called now and then with the part of the work done, from 0 to 1. */
export type OnProgress = (fraction: number) => void;
