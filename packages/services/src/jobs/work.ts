// The worker's side of a job. It acts for nobody, and records only the runs and signed copies that were asked for.
import { type Database, type Prisma, type Queue, queueIn, type Transaction } from "@priorwork/db";
import { lockChain } from "../audit/chain";
import { storeCopy } from "../documents/store-copy";
import { storeRun } from "../runs/store-run";
import type { Ending, ResultOf } from "../tasks";
import { databaseTime } from "../use-case/clock";
import { later, unpack } from "../use-case";

export const MOST_ATTEMPTS = 3;

/** One attempt at a job. Only the latest attempt can change it, so no result is stored twice. */
export type Attempt = { id: string; queue: string; attempt: number; kind: string };

/** What makes a job smaller, to end a sentence with. */
export function remedyFor({ kind }: Attempt): string {
  if (kind === "verifyImport") return "check the bundle with the command priorwork verify";
  return kind === "run" || kind.startsWith("render")
    ? "save a version with fewer scenarios"
    : "use a file with only the columns and rows that you need";
}

const held = ({ id, attempt }: Attempt) => ({ id, attempt, state: "running" as const });

export async function claimJob(db: Database, queue: Queue) {
  // Idle workers ask several times a second, and this costs them a fraction of a transaction.
  const waiting = await db.$executeRaw`SELECT FROM "Job" WHERE state = 'queued' AND queue = ${queue} LIMIT 1`;
  if (waiting === 0) return null;
  return db.$transaction(async (tx) => {
    const ids = queueIn(tx, queue);
    for (let id = await ids.take(); id; id = await ids.take()) {
      const [job] = await tx.job.updateManyAndReturn({
        where: { id, state: "queued" },
        data: { state: "running", attempt: { increment: 1 }, heartbeatAt: await databaseTime(tx) },
        select: { id: true, queue: true, attempt: true, kind: true, input: true, fileIds: true },
      });
      if (job) return { ...job, input: JSON.stringify(unpack(job.input)) };
      await ids.remove(id);
    }
    return null;
  });
}

/** Also says that the attempt is alive. False once the job is no longer wanted of it. */
export async function reportProgress(
  db: Database,
  { id, attempt }: Attempt,
  progress: number,
): Promise<boolean> {
  const changed = await db.$executeRaw`
    UPDATE "Job" SET progress = ${progress}, "heartbeatAt" = clock_timestamp()
    WHERE id = ${id} AND attempt = ${attempt} AND state = 'running'`;
  return changed > 0;
}

class Superseded extends Error {}

async function unlessSuperseded(db: Database, work: (tx: Transaction) => Promise<void>): Promise<void> {
  try {
    await db.$transaction(work);
  } catch (error) {
    if (!(error instanceof Superseded)) throw error;
  }
}

async function release(
  tx: Transaction,
  job: Attempt,
  data: Prisma.JobUpdateManyMutationInput,
): Promise<void> {
  const queue = queueIn(tx, job.queue);
  await (data.state === "queued" ? queue.putBack(job.id) : queue.remove(job.id));
  if ((await tx.job.updateMany({ where: held(job), data })).count === 0) throw new Superseded();
}

const endAttempt = (db: Database, job: Attempt, data: Prisma.JobUpdateManyMutationInput) =>
  unlessSuperseded(db, (tx) => release(tx, job, data));

/** A record takes its job's place in one transaction. As in a use case, the chain is locked before any job. */
const replaceJob = (db: Database, job: Attempt, chain: string, store: (tx: Transaction) => Promise<void>) =>
  unlessSuperseded(db, async (tx) => {
    await lockChain(tx, chain);
    await release(tx, job, { state: "done" });
    await tx.job.deleteMany({ where: { id: job.id } });
    await store(tx);
  });

export function finishJob(db: Database, job: Attempt, ending: Ending): Promise<void> {
  if ("message" in ending) return endAttempt(db, job, { ...ending, state: "failed", progress: 1 });
  if (job.kind === "run") {
    const computed: ResultOf<"run"> = JSON.parse(ending.result);
    return replaceJob(db, job, computed.projectId, (tx) => storeRun(tx, computed));
  }
  const { attachment } = ending;
  if (job.kind === "renderCopy" && attachment) {
    const copy: ResultOf<"renderCopy"> = JSON.parse(ending.result);
    return replaceJob(db, job, copy.projectId, (tx) => storeCopy(tx, copy, attachment));
  }
  return endAttempt(db, job, { ...ending, state: "done", progress: 1 });
}

/** For a worker that is told to stop, which is no fault of the job's. Nothing of the attempt lives on, so its number is free again. */
export const returnJob = (db: Database, job: Attempt): Promise<void> =>
  endAttempt(db, job, { state: "queued", progress: 0, attempt: job.attempt - 1 });

/** For an attempt that was cut short. After the last, the job fails. */
export function retryJob(db: Database, job: Attempt): Promise<void> {
  if (job.attempt < MOST_ATTEMPTS) return endAttempt(db, job, { state: "queued", progress: 0 });
  return finishJob(db, job, {
    message:
      `The work was cut short ${MOST_ATTEMPTS} times, perhaps because the server ran out of memory. ` +
      `Try again, or ${remedyFor(job)}.`,
  });
}

/** Takes back the jobs whose workers have been silent for this long, and counts them. */
export async function recoverJobs(db: Database, silenceMs: number): Promise<number> {
  const lost = await db.job.findMany({
    where: { state: "running", heartbeatAt: { lte: later(await databaseTime(db), -silenceMs) } },
    select: { id: true, queue: true, attempt: true, kind: true },
  });
  for (const job of lost) await retryJob(db, job);
  return lost.length;
}

export const isAnyPurged = async (db: Database, fileIds: string[]): Promise<boolean> =>
  (await db.filePurge.count({ where: { fileId: { in: fileIds } } })) > 0;
