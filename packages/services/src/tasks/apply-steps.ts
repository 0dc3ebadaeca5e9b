import { type Data, harmonize, parseSpec } from "@priorwork/data/harmonize";
import type { FileTable } from "@priorwork/data/table";
import type { Worksheet } from "@priorwork/domain/records";
import { type Problem, Refusal } from "@priorwork/stats/schema";
import type { FileToRead, TableTools } from "./task";

/** The main file comes first, and has no table name. */
export type StepsInput = Pick<Worksheet, "participant" | "steps"> & {
  files: (FileToRead & { table: string | null })[];
};

const READING_SHARE = 0.7;

export async function loadTables({ files }: StepsInput, tools: TableTools) {
  const tables: FileTable[] = [];
  for (const [index, file] of files.entries()) {
    const onProgress = (fraction: number) =>
      tools.progress(((index + fraction) / files.length) * READING_SHARE);
    tables.push(await tools.table(file, onProgress));
  }
  tools.progress(READING_SHARE);
  const [table, ...joined] = tables;
  if (!table) throw new Error("Steps need a file.");
  const named = joined.map((other, index) => [files[index + 1]?.table, other]);
  return { tables, data: { table, tables: Object.fromEntries(named) } satisfies Data };
}

/** Applies the steps ahead of the first that is refused, so that the flow lives on while one is half built. */
export function applyValidSteps(data: Data, input: StepsInput) {
  let { steps, participant } = input;
  const refusal: Problem[] = [];
  for (;;) {
    try {
      const spec = parseSpec({ steps, participant: participant || undefined });
      return { spec, refusal, result: harmonize(data, spec) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const refused = error.problems.flatMap(({ path }) => /^steps\.(\d+)/.exec(path)?.[1] ?? []).map(Number);
      // A participant column that a dropped step would have joined is no fault of its own.
      if (refused.length > 0 || refusal.length === 0) refusal.unshift(...error.problems);
      if (refused.length > 0) steps = steps.slice(0, Math.min(...refused));
      else if (participant) participant = "";
      else throw error;
    }
  }
}
