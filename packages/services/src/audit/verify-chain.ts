import type { Transaction } from "@priorwork/db";
import { inProject } from "@priorwork/domain/records";
import { z } from "zod";
import { administrator, member, query } from "../use-case";
import { ACCOUNTS_CHAIN, hashOfLink } from "./chain";

const BATCH = 1000;

export type Verification =
  { intact: true; events: number; lastHash: string } | { intact: false; sequence: number; reason: string };

const broken = (sequence: number, fault: string): Verification => ({
  intact: false,
  sequence,
  reason: `Event ${sequence} ${fault}.`,
});

async function verifyChain(tx: Transaction, chain: string): Promise<Verification> {
  let events = 0;
  let lastHash: string | null = null;
  for (;;) {
    const where = { chain, sequence: { gt: events } };
    const batch = await tx.auditEvent.findMany({ where, orderBy: { sequence: "asc" }, take: BATCH });
    if (batch.length === 0) return lastHash ? { intact: true, events, lastHash } : broken(1, "is missing");
    for (const { hash, ...link } of batch) {
      events += 1;
      if (link.sequence !== events) return broken(events, "is missing");
      if (hashOfLink(link) !== hash) return broken(events, "was altered or moved");
      if (link.previousHash !== lastHash) return broken(events, "does not follow from the event before it");
      lastHash = hash;
    }
  }
}

export const verifyProjectChain = query({
  input: inProject,
  allow: member("read"),
  run: ({ tx, projectId }) => verifyChain(tx, projectId),
});

export const verifyAccountChain = query({
  input: z.void(),
  allow: administrator,
  run: ({ tx }) => verifyChain(tx, ACCOUNTS_CHAIN),
});
