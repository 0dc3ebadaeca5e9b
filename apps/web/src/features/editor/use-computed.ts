import type { FieldProblem } from "@priorwork/domain/plan";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "react";
import { type Computer, queueFor, type Report } from "./worker-queue";

/** A value travels with its request, so that it is never shown under another's labels. */
type State<Request, Value> = {
  done?: { request: Request; value: Value };
  problems?: FieldProblem[];
  /** The last request that got a reply of either kind. */
  answered?: Request;
};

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
