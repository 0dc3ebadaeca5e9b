import type { AuditEvent as Row, Database } from "@priorwork/db";
import type { Checkpoint, Link } from "../proof";

const BATCH = 1000;

export const toLink = (row: Row): Link => ({ ...row, createdAt: row.createdAt.toISOString() });

/** In no transaction, which on the embedded database would keep everyone else waiting. A chain only grows. */
export async function* readLinks(db: Database, chain: string, after?: number): AsyncGenerator<Link> {
  for (;;) {
    const where = { chain, sequence: { gt: after } };
    const batch = await db.auditEvent.findMany({ where, orderBy: { sequence: "asc" }, take: BATCH });
    yield* batch.map(toLink);
    if (batch.length < BATCH) return;
    after = batch.at(-1)?.sequence;
  }
}

/** Read them before the events, or one that is signed meanwhile would seem to lie past the chain's end. */
export async function readCheckpoints(db: Database, chain: string, from?: number): Promise<Checkpoint[]> {
  const rows = await db.checkpoint.findMany({
    where: { chain, sequence: { gte: from } },
    orderBy: { sequence: "asc" },
  });
  return rows.map((row) => ({ ...row, signedAt: row.signedAt.toISOString() }));
}
