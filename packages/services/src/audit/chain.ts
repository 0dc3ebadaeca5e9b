import type { Transaction } from "@priorwork/db";
import { type AuditEvent, describeEvent, parseEvent } from "@priorwork/domain/audit";
import { hashOfLink } from "../proof";
import { pack } from "../use-case/stored-json";

/** Every other chain is named by its project's id. Whoever locks both locks this one first. */
export const ACCOUNTS_CHAIN = "accounts";

/** Held until the transaction ends, so the writes of one chain happen one at a time, on any number of servers. */
export async function lockChain(tx: Transaction, chain: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${chain}, 0))`;
}

type NewEvent = { chain: string; event: AuditEvent; actor: { id: string; name: string } | null };

export async function appendEvent(tx: Transaction, { chain, event, actor }: NewEvent): Promise<void> {
  const [last] = await tx.$queryRaw<[{ now: Date; sequence: number | null; hash: string | null }]>`
    SELECT clock_timestamp()::timestamptz(3) AS now, sequence, hash FROM (SELECT) AS always LEFT JOIN (
      SELECT sequence, hash FROM "AuditEvent" WHERE chain = ${chain} ORDER BY sequence DESC LIMIT 1
    ) AS last ON true`;
  const link = {
    chain,
    sequence: (last.sequence ?? 0) + 1,
    type: event.type,
    content: pack(parseEvent(event)).content,
    sentence: describeEvent(event, actor?.name ?? null),
    actorId: actor?.id ?? null,
    actorName: actor?.name ?? null,
    createdAt: last.now.toISOString(),
    previousHash: last.hash,
  };
  await tx.auditEvent.create({ data: { ...link, hash: hashOfLink(link) }, select: { sequence: true } });
}
