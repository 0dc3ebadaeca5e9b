import type { Client } from "pg";
import PgBoss from "pg-boss";
import type { Transaction } from "./connect";

/** Each has its own share of a worker, so that a long job never holds up a short one. */
export const QUEUES = ["quick", "heavy"] as const;
export type Queue = (typeof QUEUES)[number];

/** Creates or updates pg-boss's own schema. */
export async function installQueues(client: Client): Promise<void> {
  const db = { executeSql: (text: string, values: unknown[]) => client.query(text, values) };
  const boss = new PgBoss({ db, supervise: false, schedule: false });
  await boss.start();
  // Whoever takes a job counts its attempts, and gives up long before this.
  for (const name of QUEUES) await boss.createQueue(name, { name, retryLimit: 100 });
  await boss.stop({ graceful: false });
}

/** A queue of ids. Whatever is done to it commits or rolls back with the transaction. */
export function queueIn(tx: Transaction, name: string) {
  const executeSql = async (text: string, values: unknown[]) => ({
    rows: await tx.$queryRawUnsafe<unknown[]>(text, ...values),
  });
  const boss = new PgBoss({ db: { executeSql } });
  return {
    add: (id: string) => boss.send(name, {}, { id }),
    /** The oldest id that nobody has taken. */
    take: async () => (await boss.fetch(name, { ignoreStartAfter: true }))[0]?.id,
    putBack: (id: string) => boss.fail(name, id),
    remove: (id: string) => boss.deleteJob(name, id),
  };
}
