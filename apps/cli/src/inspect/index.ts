import { once } from "node:events";
import { Ambiguity, type FileTable, readOptionsSchema, rowAt } from "@priorwork/data/table";
import { parseOrRefuse, Refusal } from "@priorwork/stats/schema";
import { printable } from "../printable";
import { describeTable } from "./describe-table";
import { toArgument, toFlag } from "./flags";
import { readDataFile } from "./read-file";

const REFUSED = 2;
const ROWS_PER_WRITE = 2000;

function describeRefusal(file: string, refusal: Refusal): string[] {
  const lines = refusal.problems.map(({ path, message }) => {
    const field = path in readOptionsSchema.shape ? toFlag(path) : path;
    return [file, field, message].filter(Boolean).join(": ");
  });
  if (!(refusal instanceof Ambiguity)) return lines;
  const { option, answers } = refusal.question;
  const flags = answers.map(({ value }) => `${toFlag(option)} ${toArgument(value)}`);
  const width = Math.max(...flags.map(({ length }) => length));
  const choices = answers.map(({ value, label }, index) =>
    `  ${flags[index]?.padEnd(width)}  ${label === value ? "" : label}`.trimEnd(),
  );
  return [...lines, ...choices];
}

/** One line, written in pieces, because a large table's JSON is longer than a string can be. */
async function writeJson(table: FileTable): Promise<void> {
  const columns = table.columns.map(({ name, type, label }) => ({ name, type, label }));
  process.stdout.write(`{"columns":${JSON.stringify(columns)},"rows":[`);
  for (let start = 0; start < table.rowCount; start += ROWS_PER_WRITE) {
    const length = Math.min(ROWS_PER_WRITE, table.rowCount - start);
    const rows = JSON.stringify(Array.from({ length }, (_, index) => rowAt(table, start + index)));
    if (process.stdout.write((start > 0 ? "," : "") + rows.slice(1, -1))) continue;
    const isOpen = await once(process.stdout, "drain").catch(() => undefined);
    if (!isOpen) return;
  }
  process.stdout.write("]}\n");
}

const isNumeric = (option: string, text: string) => /(Row|Year)$/.test(option) && /^\d+$/.test(text);

/** Shows how a data file is read. Returns the exit code. */
export async function inspect(file: string, flags: Record<string, string>, json: boolean): Promise<number> {
  try {
    const typed = Object.entries(flags).map(([option, text]) => [
      option,
      isNumeric(option, text) ? Number(text) : text,
    ]);
    const table = readDataFile(file, parseOrRefuse(readOptionsSchema, Object.fromEntries(typed)));
    if (json) {
      process.stderr.write(printable(table.reading.notes.map((note) => `${file}: ${note}`)));
      await writeJson(table);
    } else process.stdout.write(printable([file, ...describeTable(table)]));
    return 0;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    process.stderr.write(printable(describeRefusal(file, error)));
    return REFUSED;
  }
}
