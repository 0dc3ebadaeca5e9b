import { type Job, type Prisma, queueIn, type Transaction } from "@priorwork/db";
import { admitJob } from "../accounts/queue-share";
import type { InputOf, JobKind, ResultOf } from "../tasks";
import { pack, unpack } from "../use-case";

/** A job that reads more bytes than this waits with the other long ones. */
const QUICK_BYTES = 5 * 2 ** 20;

export type JobView<Kind extends JobKind> = Pick<Job, "id" | "state" | "progress" | "message"> & {
  result: ResultOf<Kind> | null;
};

/** A job is reached only by its slot, which a use case names once it has found that the reader may see its subject. */
export async function readJob<Kind extends JobKind>(
  tx: Transaction,
  slot: string,
  kind: Kind,
): Promise<JobView<Kind> | null> {
  const select = { id: true, state: true, progress: true, message: true, result: true };
  const job = await tx.job.findUnique({ where: { slot, kind }, select });
  return job && { ...job, result: job.result === null ? null : JSON.parse(job.result) };
}

export async function readJobInput<Kind extends JobKind>(tx: Transaction, slot: string, kind: Kind) {
  const job = await tx.job.findUnique({ where: { slot, kind }, select: { id: true, input: true } });
  return job && { id: job.id, input: unpack<InputOf<Kind>>(job.input) };
}

/** Deletes jobs with their results. One that is running then stores nothing. */
export async function dropJobs(tx: Transaction, where: Prisma.JobWhereInput): Promise<void> {
  const jobs = await tx.job.findMany({ where, select: { id: true, queue: true, state: true } });
  // Everyone locks the queue's row before the job's, so nobody deadlocks.
  for (const { id, queue, state } of jobs) {
    if (state === "queued" || state === "running") await queueIn(tx, queue).remove(id);
  }
  if (jobs.length > 0) await tx.job.deleteMany({ where: { id: { in: jobs.map(({ id }) => id) } } });
}

/** Empties a slot, and those below it, such as `slot/rows`. */
export const clearSlot = (tx: Transaction, slot: string) =>
  dropJobs(tx, { OR: [{ slot }, { slot: { startsWith: `${slot}/` } }] });

/** Puts a job in the slot, in place of any that has another input or has failed. So superseded work never piles up. */
export async function enqueue<Kind extends JobKind>(
  tx: Transaction,
  slot: string,
  kind: Kind,
  input: InputOf<Kind>,
): Promise<JobView<Kind>> {
  const { content } = pack(input);
  const isAsked = (await tx.job.count({ where: { slot, input: content, state: { not: "failed" } } })) > 0;
  const same = isAsked && (await readJob(tx, slot, kind));
  if (same) return same;

  await clearSlot(tx, slot);
  const askerId = await admitJob(tx);
  const bytes = input.files.map(({ size }) => size).reduce((sum, size) => sum + size, 0);
  // However small a bundle is, it can hold any number of results to compute again. A simulation is long too.
  const isLong =
    kind === "verifyImport" || kind === "designPreview" || ("plan" in input && input.plan.design?.simulation);
  const queue = bytes > QUICK_BYTES || isLong ? "heavy" : "quick";
  const { id } = await tx.job.create({
    data: { slot, askerId, queue, kind, input: content, fileIds: input.files.map((file) => file.id) },
    select: { id: true },
  });
  await queueIn(tx, queue).add(id);
  return { id, state: "queued", progress: 0, message: null, result: null };
}
