import { dirname, resolve } from "node:path";
import type { HarmonizationFile } from "@priorwork/data/harmonize";
import { Ambiguity, type FileTable } from "@priorwork/data/table";
import { Refusal } from "@priorwork/stats/schema";
import { readDataFile } from "../inspect/read-file";

/** Reads a table that the file names under `prefix`, and points any refusal at the field that can settle it. */
function readSource(file: string, prefix: string, { data, read }: Pick<HarmonizationFile, "data" | "read">) {
  try {
    return readDataFile(resolve(dirname(file), data), read);
  } catch (error) {
    if (error instanceof Ambiguity) {
      const { option, message, answers } = error.question;
      const choices = answers.map(({ value, label }) => `${JSON.stringify(value)} (${label})`).join(", ");
      const path = `${prefix}read.${option}`;
      throw new Refusal([
        { path, message: choices ? `${message} Set this field to one of: ${choices}.` : message },
      ]);
    }
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      error.problems.map(({ path, message }) => ({
        path: prefix + (path ? `read.${path}` : "data"),
        message,
      })),
    );
  }
}

/** The main table and those to be joined, with the notes on how each was read. Paths are relative to `file`. */
export function readSources(
  file: string,
  { data, read, tables: others = {} }: Omit<HarmonizationFile, "steps">,
) {
  const table = readSource(file, "", { data, read });
  const tables: Record<string, FileTable> = Object.fromEntries(
    Object.entries(others).map(([name, source]) => [name, readSource(file, `tables.${name}.`, source)]),
  );
  const notes = [[data, table] as const, ...Object.entries(tables)].flatMap(([name, { reading }]) =>
    reading.notes.map((note) => `${name}: ${note}`),
  );
  return { table, tables, notes };
}
