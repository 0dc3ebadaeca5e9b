import { AccuracyError, fit } from "@priorwork/stats";
import { Refusal } from "@priorwork/stats/schema";
import type { FitReply } from "./use-fit";

/** What only a fit can refuse. Its other paths, those of the current arms, are field names already. */
const FIELDS: Record<string, string> = {
  borrowing: "method",
  "borrowing.robust": "robust",
  historical: "sources",
};

function reply(analysis: unknown): FitReply {
  try {
    return { result: fit(analysis, { curves: true }) };
  } catch (error) {
    if (error instanceof AccuracyError) return { problems: [{ field: "", message: error.message }] };
    if (!(error instanceof Refusal)) throw error;
    return {
      problems: error.problems.map(({ path, message }) => ({ field: FIELDS[path] ?? path, message })),
    };
  }
}

addEventListener("message", ({ data }: MessageEvent<unknown>) => postMessage(reply(data)));
