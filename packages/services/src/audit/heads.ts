import type { Transaction } from "@priorwork/db";

export type Head = { chain: string; sequence: number; hash: string };

/** The last event of each of these chains: one statement, and one step into the index for each. */
export const readHeads = (tx: Transaction, chains: string[]) => tx.$queryRaw<Head[]>`
  SELECT head.* FROM unnest(${chains}::text[]) AS wanted (name), LATERAL (
    SELECT chain, sequence, hash FROM "AuditEvent" WHERE chain = wanted.name ORDER BY sequence DESC LIMIT 1
  ) AS head`;
