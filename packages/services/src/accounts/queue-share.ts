// Any use case may queue work, so the limit is kept with the transaction, and none has anything to remember.
import type { Transaction } from "@priorwork/db";
import { ServiceError } from "../use-case/errors";

type Asker = { id: string; mostJobs?: number };

const askers = new WeakMap<Transaction, Asker>();

export const noteAsker = (tx: Transaction, asker: Asker): void => void askers.set(tx, asker);

/** The account that a new job counts towards. Only an act's first job can be refused, so that any one act fits. */
export async function admitJob(tx: Transaction): Promise<string | undefined> {
  const { id, mostJobs } = askers.get(tx) ?? {};
  if (!id || !mostJobs) return id;
  const unfinished = await tx.job.count({ where: { askerId: id, state: { in: ["queued", "running"] } } });
  if (unfinished >= mostJobs) {
    throw new ServiceError(
      "throttled",
      `You have reached the limit on runs, files and documents in progress, which is ${mostJobs}. Try again when some have finished.`,
    );
  }
  askers.set(tx, { id });
  return id;
}
