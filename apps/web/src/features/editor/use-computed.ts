import type { FieldProblem } from "@priorwork/domain/plan";
import { useLayoutEffect, useMemo, useRef, useState } from "react";

export type Reply<Value> = { value: Value; problems?: undefined } | { problems: FieldProblem[] };

/** A value travels with its request, so that it is never shown under another's labels. */
type State<Request, Value> = { done?: { request: Request; value: Value }; problems?: FieldProblem[] };

const CRASH = {
  problems: [
    { field: "", message: "The calculation stopped unexpectedly. Change a setting, or reload the page." },
  ],
};

/** Runs one request at a time. Of those that arrive meanwhile, only the latest is kept. */
function queueFor<Request, Value>(worker: Worker, onReply: (request: Request, reply: Reply<Value>) => void) {
  let latest: Request | undefined;
  let running: Request | undefined;

  function start() {
    running = latest;
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has no origin to name
    if (running) worker.postMessage(running);
  }
  function finish(reply: Reply<Value>) {
    const request = running;
    running = undefined;
    if (latest !== request) start();
    if (request) onReply(request, reply);
  }
  worker.addEventListener("message", ({ data }: MessageEvent<Reply<Value>>) => finish(data));
  worker.addEventListener("error", () => finish(CRASH));

  return {
    ask(next: Request | undefined) {
      latest = next;
      if (!running) start();
    },
    stop: () => worker.terminate(),
  };
}

/**
 * The last value that a worker could compute, and why the latest request failed, if it did. A request is plain JSON,
 * and an equal one is not computed again.
 */
export function useComputed<Request, Value>(startWorker: () => Worker, wanted: Request | undefined) {
  const text = wanted && JSON.stringify(wanted);
  const request = useMemo((): Request | undefined => (text ? JSON.parse(text) : undefined), [text]);
  const [state, setState] = useState<State<Request, Value>>({});
  const queue = useRef<ReturnType<typeof queueFor<Request, Value>>>(undefined);

  // Before the paint, so that the worker computes while the form is drawn.
  useLayoutEffect(() => {
    if (request) {
      queue.current ??= queueFor<Request, Value>(startWorker(), (answered, reply) =>
        setState(({ done }) =>
          reply.problems
            ? { done, problems: reply.problems }
            : { done: { request: answered, value: reply.value } },
        ),
      );
    }
    queue.current?.ask(request);
  }, [request, startWorker]);
  useLayoutEffect(
    () => () => {
      queue.current?.stop();
      queue.current = undefined;
    },
    [],
  );

  return {
    done: state.done,
    problems: request && state.problems,
    isAsked: request !== undefined,
    isStale: state.done?.request !== request,
  };
}
