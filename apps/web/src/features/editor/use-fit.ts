import type { FieldProblem, Measure } from "@priorwork/domain/plan";
import type { AnalysisInput, Result } from "@priorwork/stats/schema";
import { useLayoutEffect, useRef, useState } from "react";

export type FitReply =
  { result: Result; problems?: undefined } | { result?: undefined; problems: FieldProblem[] };

/** The measure and the caption travel with the analysis, so that a result is never shown under another's labels. */
export type FitRequest = { analysis: AnalysisInput; measure: Measure; caption?: string };
export type Fitted = FitRequest & { result: Result };

type FitState = { fitted?: Fitted; problems?: FieldProblem[] };

const CRASH: FitReply = {
  problems: [
    { field: "", message: "The calculation stopped unexpectedly. Change a setting, or reload the page." },
  ],
};

/** Runs one fit at a time. Of the requests that arrive meanwhile, only the latest is kept. */
function startFitter(onReply: (request: FitRequest, reply: FitReply) => void) {
  const worker = new Worker(new URL("./fit.worker.ts", import.meta.url), { type: "module" });
  let latest: FitRequest | undefined;
  let running: FitRequest | undefined;

  function start() {
    running = latest;
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has no origin to name
    if (running) worker.postMessage(running.analysis);
  }
  function finish(reply: FitReply) {
    const request = running;
    running = undefined;
    if (latest !== request) start();
    if (request) onReply(request, reply);
  }
  worker.addEventListener("message", ({ data }: MessageEvent<FitReply>) => finish(data));
  worker.addEventListener("error", () => finish(CRASH));

  return {
    request(next: FitRequest | undefined) {
      latest = next;
      if (!running) start();
    },
    stop: () => worker.terminate(),
  };
}

/** The last result that could be computed, and why the latest request could not, if so. */
export function useFit(request: FitRequest | undefined): FitState {
  const [state, setState] = useState<FitState>({});
  const fitter = useRef<ReturnType<typeof startFitter>>(undefined);

  useLayoutEffect(() => {
    fitter.current = startFitter((answered, { result, problems }) =>
      setState(({ fitted }) => (result ? { fitted: { ...answered, result } } : { fitted, problems })),
    );
    return fitter.current.stop;
  }, []);
  // Before the paint, so that the worker computes while the form is drawn.
  useLayoutEffect(() => fitter.current?.request(request), [request]);

  return request ? state : { fitted: state.fitted };
}
