import { log, logFault } from "@priorwork/services/log";
import {
  type claimJob,
  type Database,
  finishJob,
  readBytes,
  remedyFor,
  reportProgress,
  retryJob,
  returnJob,
} from "@priorwork/services/worker";
import type { Computer } from "./computer";
import { throughOutage } from "./through-outage";

type Job = NonNullable<Awaited<ReturnType<typeof claimJob>>>;
export type Context = { db: Database; key: string; stopping: AbortSignal };

const HEARTBEAT_MS = 300;
const LONGEST_MINUTES = 10;

const outOfMemory = (job: Job) =>
  "This needs more memory than the server allows one job. " +
  `Ask an administrator to raise PRIORWORK_JOB_MEMORY, or ${remedyFor(job)}.`;
const tooLong = (job: Job) =>
  `This was stopped after ${LONGEST_MINUTES} minutes. Try again, or ${remedyFor(job)}.`;

const codeOf = (error: unknown) => (error instanceof Error && "code" in error ? String(error.code) : "");

export async function attemptJob(
  { db, key, stopping }: Context,
  computer: Computer,
  job: Job,
): Promise<void> {
  const start = performance.now();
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
        loadBytes: (fileId) => throughOutage(() => readBytes(db, fileId), interruption.signal),
        onProgress: (fraction) => (progress = fraction),
        signal: interruption.signal,
      },
    );
    clearTimeout(deadline);
    await throughOutage(() => finishJob(db, job, ending), stopping);
    log.info({ ms: Math.round(performance.now() - start) }, "Finished a job");
  } catch (error) {
    if (stopping.aborted) {
      await returnJob(db, job);
      log.info("Returned a job to the queue");
    } else if (interruption.signal.aborted) {
      await finishJob(db, job, { message: tooLong(job) });
      log.info("Stopped a job that was cancelled or took too long");
    } else if (codeOf(error) === "ERR_WORKER_OUT_OF_MEMORY") {
      await finishJob(db, job, { message: outOfMemory(job) });
      log.warn("A job ran out of memory");
    } else {
      logFault(error, "A job met a fault");
      await retryJob(db, job);
    }
  } finally {
    clearInterval(heartbeat);
    clearTimeout(deadline);
    stopping.removeEventListener("abort", interrupt);
  }
}
