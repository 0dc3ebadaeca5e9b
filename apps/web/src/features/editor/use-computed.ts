import type { FieldProblem } from "@priorwork/domain/plan";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "react";

export type Reply<Value> = { value: Value; problems?: undefined } | { problems: FieldProblem[] };

/** A value travels with its request, so that it is never shown under another's labels. */
type State<Request, Value> = {
  done?: { request: Request; value: Value };
  problems?: FieldProblem[];
  /** The last request that got a reply of either kind. */
  answered?: Request;
};

/** A worker may send this, from 0 to 1, while it does long work. */
type Report = { progress: number };

/** A Web Worker, or whatever answers as one. */
export type Computer = Pick<Worker, "addEventListener" | "terminate"> & {
  postMessage(request: unknown): void;
};

const CRASH = {
  problems: [
    {
      field: "",
      message:
        "The calculation stopped, or could not be loaded. Change a setting to try again, or reload the page.",
    },
  ],
};

/**
 * Runs one request at a time. Of those that arrive meanwhile, only the latest is kept, and work that is long enough
 * to report its progress gives way to it.
 */
function queueFor<Request, Value>(
  startWorker: () => Computer,
  onReply: (request: Request, reply: Reply<Value>) => void,
  onReport: (request: Request, report: Report) => void,
) {
  let worker: Computer | undefined;
  let latest: Request | undefined;
  let running: Request | undefined;

  function start() {
    running = latest;
    if (!running) return;
    worker ??= hire();
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has no origin to name
    worker.postMessage(running);
  }
  function dismiss() {
    worker?.terminate();
    worker = undefined;
  }
  function finish(reply: Reply<Value>) {
    const request = running;
    running = undefined;
    if (latest !== request) start();
    if (request) onReply(request, reply);
  }
  function follow(report: Report) {
    if (running && running === latest) return onReport(running, report);
    dismiss();
    start();
  }
  function hire() {
    const hired = startWorker();
    hired.addEventListener("message", ({ data }: MessageEvent<Reply<Value> | Report>) =>
      "progress" in data ? follow(data) : finish(data),
    );
    hired.addEventListener("error", () => {
      // One whose script did not load would never answer again.
      dismiss();
      finish(CRASH);
    });
    return hired;
  }

  return {
    ask(next: Request | undefined) {
      latest = next;
      if (!running) start();
    },
    stop: dismiss,
  };
}

/**
 * The last value that a worker could compute, and why the latest request failed, if it did. A request is plain JSON,
 * and an equal one is not computed again.
 */
export function useComputed<Request, Value>(startWorker: () => Computer, wanted: Request | undefined) {
  const text = wanted && JSON.stringify(wanted);
  const request = useMemo((): Request | undefined => (text ? JSON.parse(text) : undefined), [text]);
  const [state, setState] = useState<State<Request, Value>>({});
  const [reported, setReported] = useState<Report & { request: Request }>();
  const [cancelled, setCancelled] = useState<Request>();
  const isCancelled = request !== undefined && request === cancelled;
  const queue = useRef<ReturnType<typeof queueFor<Request, Value>>>(undefined);

  // Before the paint, so that the worker computes while the form is drawn.
  useLayoutEffect(() => {
    if (request && !isCancelled) {
      queue.current ??= queueFor<Request, Value>(
        startWorker,
        (answered, reply) =>
          setState(({ done }) =>
            reply.problems
              ? { done, answered, problems: reply.problems }
              : { done: { request: answered, value: reply.value }, answered },
          ),
        (running, report) => setReported({ ...report, request: running }),
      );
    }
    queue.current?.ask(request);
  }, [request, isCancelled, startWorker]);
  const stop = useCallback(() => {
    queue.current?.stop();
    queue.current = undefined;
  }, []);
  useLayoutEffect(() => stop, [stop]);

  return {
    done: state.done,
    problems: request && state.problems,
    isAsked: request !== undefined,
    isStale: state.done?.request !== request,
    isBusy: request !== undefined && !isCancelled && state.answered !== request,
    progress: reported?.request === request ? reported?.progress : undefined,
    isCancelled,
    /** Stops the work on this request, until it is resumed or another is made. */
    cancel: () => {
      stop();
      setReported(undefined);
      setCancelled(request);
    },
    resume: () => setCancelled(undefined),
  };
}
