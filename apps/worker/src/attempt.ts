import {
  type claimJob,
  type Database,
  finishJob,
  readBytes,
  remedyFor,
  reportProgress,
  retryJob,
} from "@priorwork/services/worker";
import type { Computer } from "./computer";

type Job = NonNullable<Awaited<ReturnType<typeof claimJob>>>;
export type Context = { db: Database; key: string; stopping: AbortSignal };

const HEARTBEAT_MS = 300;
const LONGEST_MINUTES = 10;

const outOfMemory = (job: Job) =>
  "This needs more memory than the server allows one job. " +
  `Ask an administrator to raise PRIORWORK_JOB_MEMORY, or ${remedyFor(job)}.`;
const tooLong = (job: Job) =>
  `This was stopped after ${LONGEST_MINUTES} minutes. Try again, or ${remedyFor(job)}.`;

/** Logs an error's kind and place. Its message could quote a cell, and so a sealed outcome. */
function logFault(error: unknown): void {
  const { name = "Error", stack = "", message = "" } = error instanceof Error ? error : {};
  const frames = stack.slice(stack.indexOf(message) + message.length).match(/^ {4}at .*/gm) ?? [];
  console.error([`${name} ${codeOf(error)} while running a job`, ...frames].join("\n"));
}

const codeOf = (error: unknown) => (error instanceof Error && "code" in error ? String(error.code) : "");

export async function attemptJob(
  { db, key, stopping }: Context,
  computer: Computer,
  job: Job,
): Promise<void> {
  let progress = 0;
  let reporting: Promise<unknown> | undefined;
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  const heartbeat = setInterval(() => {
    // A beat that fails is only missed: the next may get through, or the job is taken back.
    reporting ??= reportProgress(db, job, progress)
      // A cancelled run is stopped. Other jobs run on, since their successors need the tables that they read.
      .then((isWanted) => isWanted || job.kind !== "run" || interrupt())
      .catch(() => {})
      .finally(() => (reporting = undefined));
  }, HEARTBEAT_MS);

  const deadline = setTimeout(interrupt, LONGEST_MINUTES * 60_000);
  stopping.addEventListener("abort", interrupt);
  try {
    stopping.throwIfAborted();
    const ending = await computer.run(
      { kind: job.kind, input: job.input, key },
      {
        loadBytes: (fileId) => readBytes(db, fileId),
        onProgress: (fraction) => (progress = fraction),
        signal: interruption.signal,
      },
    );
    await finishJob(db, job, ending);
  } catch (error) {
    if (stopping.aborted) await retryJob(db, job);
    else if (interruption.signal.aborted) await finishJob(db, job, { message: tooLong(job) });
    else if (codeOf(error) === "ERR_WORKER_OUT_OF_MEMORY")
      await finishJob(db, job, { message: outOfMemory(job) });
    else {
      logFault(error);
      await retryJob(db, job);
    }
  } finally {
    clearInterval(heartbeat);
    clearTimeout(deadline);
    stopping.removeEventListener("abort", interrupt);
  }
}
