import { AccuracyError, fit } from "@priorwork/stats";
import { Refusal } from "@priorwork/stats/schema";
import type { FitReply } from "./use-fit";

function reply(analysis: unknown): FitReply {
  try {
    return { result: fit(analysis, { curves: true }) };
  } catch (error) {
    if (error instanceof AccuracyError) return { problems: [{ field: "", message: error.message }] };
    if (!(error instanceof Refusal)) throw error;
    return { problems: error.problems.map(({ path, message }) => ({ field: path, message })) };
  }
}

addEventListener("message", ({ data }: MessageEvent<unknown>) => postMessage(reply(data)));
