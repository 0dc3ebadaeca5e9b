import { dirname, resolve } from "node:path";
import { harmonize, type HarmonizationFile, parseHarmonizationFile } from "@priorwork/data/harmonize";
import { Ambiguity, type FileTable } from "@priorwork/data/table";
import { Refusal } from "@priorwork/stats/schema";
import { readDataFile } from "../inspect/read-file";
import { printable } from "../printable";
import { readJson } from "../read-json";
import { describeHarmonization } from "./describe-harmonization";

const [READY, PAUSED, REFUSED] = [0, 1, 2];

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

/** Applies a harmonization file. Returns the exit code. */
export function harmonizeFile(file: string, { json }: { json: boolean }): number {
  try {
    const { data, read, tables: others = {}, ...spec } = parseHarmonizationFile(readJson(file));
    const table = readSource(file, "", { data, read });
    const tables: Record<string, FileTable> = Object.fromEntries(
      Object.entries(others).map(([name, source]) => [name, readSource(file, `tables.${name}.`, source)]),
    );
    const result = harmonize({ table, tables }, spec);
    const notes = [[data, table] as const, ...Object.entries(tables)].flatMap(([name, { reading }]) =>
      reading.notes.map((note) => `${name}: ${note}`),
    );
    process.stdout.write(
      json
        ? `${JSON.stringify({ ...result, notes })}\n`
        : printable([file, ...notes, ...describeHarmonization(result, spec.steps, { table, tables })]),
    );
    return result.status === "ready" ? READY : PAUSED;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    process.stderr.write(printable(error.message.split("\n").map((line) => `${file}: ${line}`)));
    return REFUSED;
  }
}
