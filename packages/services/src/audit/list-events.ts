import type { Prisma, Transaction } from "@priorwork/db";
import { type AuditEvent, describeEvent } from "@priorwork/domain/audit";
import { inProject } from "@priorwork/domain/records";
import { z } from "zod";
import { administrator, member, query, unpack } from "../use-case";
import { ACCOUNTS_CHAIN } from "./chain";

/** Newest first. */
export async function readEvents(
  tx: Transaction,
  where: Prisma.AuditEventWhereInput & { chain: string },
  take: number,
) {
  const rows = await tx.auditEvent.findMany({ where, orderBy: { sequence: "desc" }, take });
  return rows.map(({ sequence, createdAt, actorName, content, hash }) => {
    const event = unpack<AuditEvent>(content);
    return { sequence, createdAt, actorName, event, sentence: describeEvent(event, actorName), hash };
  });
}

const page = z.object({
  /** The `nextCursor` of the page before. */
  cursor: z.int32().nullish(),
  limit: z.int().min(1).max(200).default(50),
  hideDraftEdits: z.boolean().default(false),
});

async function readPage(
  tx: Transaction,
  chain: string,
  { cursor, limit, hideDraftEdits }: z.output<typeof page>,
) {
  const where = {
    chain,
    sequence: { lt: cursor ?? undefined },
    type: { notIn: hideDraftEdits ? ["draft.edited"] : [] },
  };
  const read = await readEvents(tx, where, limit + 1);
  const events = read.slice(0, limit);
  return { events, nextCursor: read.length > limit ? (events.at(-1)?.sequence ?? null) : null };
}

export const listProjectEvents = query({
  input: inProject.extend(page.shape),
  allow: member("read"),
  run: ({ tx, projectId }, input) => readPage(tx, projectId, input),
});

export const listAccountEvents = query({
  input: page,
  allow: administrator,
  run: ({ tx }, input) => readPage(tx, ACCOUNTS_CHAIN, input),
});
