import type { Client } from "pg";
import PgBoss from "pg-boss";
import type { Transaction } from "./connect";

/** Each has its own share of a worker, so that a long job never holds up a short one. */
export const QUEUES = ["quick", "heavy"] as const;
export type Queue = (typeof QUEUES)[number];

/** Whoever takes a job counts its attempts. pg-boss also counts each return, and past its limit would strand the job. */
const NO_RETRY_LIMIT = 2 ** 31 - 1;

/** Creates or updates pg-boss's own schema. */
export async function installQueues(client: Client): Promise<void> {
  const db = { executeSql: (text: string, values: unknown[]) => client.query(text, values) };
  const boss = new PgBoss({ db, supervise: false, schedule: false });
  await boss.start();
  for (const name of QUEUES) await boss.createQueue(name);
  await boss.stop({ graceful: false });
}

/** A queue of ids, reached through `execute`. */
export function queueThrough(execute: (text: string, values: unknown[]) => Promise<unknown[]>, name: string) {
  let last: Promise<unknown[]> | undefined;
  const boss = new PgBoss({
    db: { executeSql: async (text, values) => ({ rows: await (last = execute(text, values)) }) },
  });
  return {
    async add(id: string): Promise<void> {
      // pg-boss answers null where the queue is missing, and the job would wait for ever.
      const added = await boss.send(name, {}, { id, retryLimit: NO_RETRY_LIMIT });
      if (!added) throw new Error(`The queue ${name} is missing, or already holds this job.`);
    },
    /** The oldest id that nobody has taken. */
    async take(): Promise<string | undefined> {
      const [job] = await boss.fetch(name, { ignoreStartAfter: true });
      // pg-boss swallows the fault of a fetch, so that a full disk would pass for an empty queue.
      await last;
      return job?.id;
    },
    putBack: (id: string) => boss.fail(name, id),
    remove: (id: string) => boss.deleteJob(name, id),
  };
}

/** Whatever is done to it commits or rolls back with the transaction. */
export const queueIn = (tx: Transaction, name: string) =>
  queueThrough((text, values) => tx.$queryRawUnsafe(text, ...values), name);
