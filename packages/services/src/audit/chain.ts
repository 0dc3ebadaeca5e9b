import type { Transaction } from "@priorwork/db";
import { type AuditEvent, describeEvent, parseEvent } from "@priorwork/domain/audit";
import { hashOfLink } from "../proof";
import { databaseTime } from "../use-case/clock";
import { pack } from "../use-case/stored-json";

/** Every other chain is named by its project's id. Whoever locks both locks this one first. */
export const ACCOUNTS_CHAIN = "accounts";

/** Held until the transaction ends, so the writes of one chain happen one at a time, on any number of servers. */
export async function lockChain(tx: Transaction, chain: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${chain}, 0))`;
}

type NewEvent = { chain: string; event: AuditEvent; actor: { id: string; name: string } | null };

export async function appendEvent(tx: Transaction, { chain, event, actor }: NewEvent): Promise<void> {
  const last = await tx.auditEvent.findFirst({
    where: { chain },
    orderBy: { sequence: "desc" },
    select: { sequence: true, hash: true },
  });
  const link = {
    chain,
    sequence: (last?.sequence ?? 0) + 1,
    type: event.type,
    content: pack(parseEvent(event)).content,
    sentence: describeEvent(event, actor?.name ?? null),
    actorId: actor?.id ?? null,
    actorName: actor?.name ?? null,
    createdAt: (await databaseTime(tx)).toISOString(),
    previousHash: last?.hash ?? null,
  };
  await tx.auditEvent.create({ data: { ...link, hash: hashOfLink(link) }, select: { sequence: true } });
}
