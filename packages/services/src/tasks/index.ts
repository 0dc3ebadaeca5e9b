import { readTable } from "@priorwork/data/readers";
import { FILE_LIMITS, type FileTable } from "@priorwork/data/table";
import { Refusal } from "@priorwork/stats/schema";
import { evaluate } from "./evaluate";
import { exportRows } from "./export-rows";
import { findCodes, listProblemRows } from "./look-up";
import { designPreview, fitPreview, weightsPreview } from "./preview-cohorts";
import { readFile } from "./read-file";
import { renderCopy, renderDraft } from "./render-document";
import { run } from "./run";
import { summarizeColumn } from "./summarize-column";
import { type FileToRead, type Output, TaskFailure, type Tools } from "./task";
import { verifyImport } from "./verify-import";

/** Every kind of job. Each is a function of its input alone, so running it again is harmless. */
const TASKS = {
  readFile,
  evaluate,
  listProblemRows,
  findCodes,
  summarizeColumn,
  run,
  fitPreview,
  weightsPreview,
  designPreview,
  exportRows,
  renderDraft,
  renderCopy,
  verifyImport,
};

export type JobKind = keyof typeof TASKS;
export type InputOf<Kind extends JobKind> = Parameters<(typeof TASKS)[Kind]>[0];
export type ResultOf<Kind extends JobKind> = Awaited<ReturnType<(typeof TASKS)[Kind]>>["result"];

/** `input` and `result` are JSON, which passes between threads and into the database as it is. */
export type Order = { kind: string; input: string; key: string };
export type Ending = Output<string> | { message: string };

const runners: Record<string, ((input: never, tools: Tools) => Promise<Output<unknown>>) | undefined> = TASKS;

/** Runs tasks one at a time, and keeps the tables that it last read, up to the size of one largest file. */
export function createRunner(loadBytes: (fileId: string) => Promise<Uint8Array>) {
  const cache = new Map<string, { file: FileToRead; table: FileTable }>();
  const keyOf = ({ id, choices }: FileToRead) => id + JSON.stringify(choices);

  function makeRoom(needed: FileToRead[]): void {
    const keys = new Set(needed.map(keyOf));
    let held = needed.reduce((sum, { size }) => sum + size, 0);
    for (const [key, { file }] of [...cache].reverse()) {
      if (!keys.has(key) && (held += file.size) > FILE_LIMITS.bytes) cache.delete(key);
    }
  }

  const table: Tools["table"] = async (file, onProgress) => {
    const key = keyOf(file);
    const read =
      cache.get(key)?.table ?? readTable(await loadBytes(file.id), file.name, file.choices, onProgress);
    cache.delete(key);
    cache.set(key, { file, table: read });
    return read;
  };

  return async ({ kind, input: json, key }: Order, progress: Tools["progress"]): Promise<Ending> => {
    const task = runners[kind];
    if (!task) return { message: "This worker is older than the server. Ask an administrator to update it." };
    const input: InputOf<JobKind> = JSON.parse(json);
    makeRoom(input.files);
    try {
      const output = await task(input as never, { table, bytes: loadBytes, progress, key });
      return { ...output, result: JSON.stringify(output.result) };
    } catch (error) {
      if (error instanceof TaskFailure) return { message: error.message };
      if (error instanceof Refusal) return { message: `A file cannot be read as it is. ${error.message}` };
      throw error;
    }
  };
}
