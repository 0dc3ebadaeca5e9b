import { previewTable, readSummaries, SUMMARY_LIMITS, type TablePreview } from "@priorwork/data/preview";
import { Ambiguity, type Cell, type Question, type Reading, rowAt } from "@priorwork/data/table";
import { Refusal } from "@priorwork/stats/schema";
import type { FileToRead, Output, Tools } from "./task";

export type Unread = { question: Question } | { refusal: string };

/** `rows` are all there are, and only a table of summaries has them. */
export type Read = { preview: TablePreview; reading: Reading; rows?: { number: number; cells: Cell[] }[] };

/** A reader's question or refusal. Any other error is thrown on. */
export function toUnread(error: unknown): Unread {
  if (error instanceof Ambiguity) return { question: error.question };
  if (error instanceof Refusal) return { refusal: error.message };
  throw error;
}

const READING_SHARE = 0.8;

export async function readFile(
  { files: [file], isSummaries }: { files: [FileToRead]; isSummaries: boolean },
  tools: Tools,
): Promise<Output<Read | Unread>> {
  try {
    const table = await tools.table(file, (fraction) => tools.progress(fraction * READING_SHARE));
    const result: Read = { preview: previewTable(table), reading: table.reading };
    if (isSummaries) {
      // Whatever the endpoint, this refuses a table that is too long.
      if (table.rowCount > SUMMARY_LIMITS.rows) readSummaries(table, "binary");
      result.rows = Array.from(table.rowNumbers, (number, row) => ({ number, cells: rowAt(table, row) }));
    }
    return { result, verdict: "ready" };
  } catch (error) {
    const result = toUnread(error);
    return { result, verdict: "question" in result ? "question" : "refused" };
  }
}
