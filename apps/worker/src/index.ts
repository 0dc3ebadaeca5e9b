import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { logFault, withLogFields } from "@priorwork/services/log";
import {
  claimJob,
  connect,
  isAnyPurged,
  keptSecret,
  type Queue,
  QUEUES,
  recoverJobs,
  sweepUploads,
} from "@priorwork/services/worker";
import { attemptJob, type Context } from "./attempt";
import { Computer } from "./computer";
import { createMailer, type MailSettings } from "./mailer";

export type WorkerSettings = {
  databaseUrl: string;
  /** The bundle of `@priorwork/worker/thread`. */
  threadFile: URL;
  /** The JavaScript heap that one job may use. */
  heapMb: number;
  /** How often to look for jobs unless woken. */
  pollMs: number;
  /** Without these, this worker sends no e-mail. */
  mail?: MailSettings;
};

/** A job whose worker has not reported for this long is given to another. */
const SILENCE_MS = 10_000;
const UPKEEP_MS = 2_000;
/** Tables are kept for this long after the last job. */
const CACHE_MS = 15 * 60_000;

const pause = (milliseconds: number, signal: AbortSignal) =>
  sleep(milliseconds, undefined, { signal }).catch(() => {});

const logOutage = (what: string, error: unknown) => logFault(error, `The worker could not ${what}`);

/** Repeats a step until told to stop. After one that found no work, it waits for the bell or the next poll. */
type Repeat = (what: string, step: () => Promise<boolean>) => Promise<void>;

const repeater =
  (bell: EventEmitter, pollMs: number, stopping: AbortSignal): Repeat =>
  async (what, step) => {
    while (!stopping.aborted) {
      // Listening starts before the look, so that a ring in between is not missed.
      const rung = new AbortController();
      const ring = () => rung.abort();
      bell.once("ring", ring);
      try {
        if (await step()) ring();
      } catch (error) {
        logOutage(what, error);
        await pause(UPKEEP_MS, stopping);
      }
      await pause(pollMs, rung.signal);
      bell.off("ring", ring);
    }
  };

/** Takes one queue's jobs, one at a time. */
async function serveQueue(context: Context, queue: Queue, settings: WorkerSettings, repeat: Repeat) {
  const { db } = context;
  const computer = new Computer(settings.threadFile, settings.heapMb);
  let lastUsed = Date.now();
  await repeat("take jobs", async () => {
    const job = await claimJob(db, queue);
    if (job) {
      await withLogFields({ job: job.id, kind: job.kind }, () => attemptJob(context, computer, job));
      lastUsed = Date.now();
    }
    const held = [...computer.fileIds];
    if (held.length > 0 && (Date.now() - lastUsed > CACHE_MS || (await isAnyPurged(db, held)))) {
      await computer.forget();
    }
    // The first edit should not wait for a thread to start.
    if (queue === "quick") computer.start();
    return job !== null;
  });
  await computer.forget();
}

async function keepUp({ db, stopping }: Context, wake: () => void): Promise<void> {
  while (!stopping.aborted) {
    try {
      if ((await recoverJobs(db, SILENCE_MS)) > 0) wake();
      await sweepUploads(db);
    } catch (error) {
      logOutage("look for lost work", error);
    }
    await pause(UPKEEP_MS, stopping);
  }
}

/** Any number of workers may serve one database. */
export async function startWorker(settings: WorkerSettings) {
  const db = connect(settings.databaseUrl);
  const stop = new AbortController();
  const context = { db, key: await keptSecret(db, "participants"), stopping: stop.signal };
  const bell = new EventEmitter();
  const wake = () => void bell.emit("ring");
  const repeat = repeater(bell, settings.pollMs, stop.signal);
  const loops = [
    keepUp(context, wake),
    ...QUEUES.map((queue) => serveQueue(context, queue, settings, repeat)),
  ];
  if (settings.mail) loops.push(repeat("take e-mails", createMailer(db, settings.mail)));
  return {
    /** Looks for jobs now. */
    wake,
    /** Whether it can reach the queue. */
    isHealthy: () =>
      db.job.findFirst({ select: { id: true } }).then(
        () => !stop.signal.aborted,
        () => false,
      ),
    /** Puts the jobs in hand back in the queue. */
    async stop(): Promise<void> {
      stop.abort();
      wake();
      await Promise.all(loops);
      await db.$disconnect();
    },
  };
}
