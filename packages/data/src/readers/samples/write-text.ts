import { encode, type Sample } from "./sample";

/** Quotes nothing. */
export const writeCsv = ({ columns, rows }: Sample): Uint8Array =>
  encode([columns.map(({ name }) => name), ...rows].map((row) => `${row.join(",")}\n`).join(""));

const DATA_TYPES = { text: "string", number: "double", date: "date" };

export function writeDatasetJson({ columns, rows }: Sample, form: "json" | "ndjson"): Uint8Array {
  const description = {
    datasetJSONVersion: "1.1.0",
    name: "SYNTHETIC",
    records: rows.length,
    columns: columns.map(({ name, label, type }) => ({ name, label, dataType: DATA_TYPES[type] })),
  };
  const parts = form === "json" ? [{ ...description, rows }] : [description, ...rows];
  return encode(parts.map((part) => `${JSON.stringify(part)}\n`).join(""));
}
