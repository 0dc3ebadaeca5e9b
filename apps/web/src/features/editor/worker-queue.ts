import type { FieldProblem } from "@priorwork/domain/plan";

export type Reply<Value> = { value: Value; problems?: undefined } | { problems: FieldProblem[] };

/** A worker may send this, from 0 to 1, while it does long work. */
export type Report = { progress: number };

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

/** One idle Web Worker of each kind outlives its screen, so that the next visit finds its code loaded and compiled. */
const resting = new Map<() => Computer, Computer>();

/**
 * Runs one request at a time. Of those that arrive meanwhile, only the latest is kept, and work that is long enough
 * to report its progress gives way to it.
 */
export function queueFor<Request, Value>(
  startWorker: () => Computer,
  onReply: (request: Request, reply: Reply<Value>) => void,
  onReport: (request: Request, report: Report) => void,
) {
  let worker: Computer | undefined;
  let listening = new AbortController();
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
  function stop() {
    if (running || !(worker instanceof Worker) || resting.has(startWorker)) return dismiss();
    listening.abort();
    resting.set(startWorker, worker);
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
    const hired = resting.get(startWorker) ?? startWorker();
    resting.delete(startWorker);
    listening = new AbortController();
    hired.addEventListener(
      "message",
      ({ data }: MessageEvent<Reply<Value> | Report>) => ("progress" in data ? follow(data) : finish(data)),
      listening,
    );
    hired.addEventListener(
      "error",
      () => {
        // One whose script did not load would never answer again.
        dismiss();
        finish(CRASH);
      },
      listening,
    );
    return hired;
  }

  return {
    ask(next: Request | undefined) {
      latest = next;
      if (!running) start();
    },
    stop,
  };
}
