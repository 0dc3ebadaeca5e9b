import type { Prisma, Transaction } from "@priorwork/db";
import { stateOf } from "@priorwork/domain/review";
import { kept, type ProjectScope } from "../use-case";

const name = { select: { name: true } };

/** Requests for review, oldest first. A target's come in the order of its versions. */
export async function readRounds(tx: Transaction, target: Prisma.TargetWhereInput) {
  const rounds = await tx.reviewRequest.findMany({
    where: { version: { analysis: { target } } },
    orderBy: { position: "asc" },
    include: { author: name, version: { select: { targetId: true, number: true, authorId: true } } },
  });
  if (rounds.length === 0) return [];
  // In turn: Prisma would send further includes all at once, down the transaction's one connection.
  const where = { requestId: { in: rounds.map(({ id }) => id) } };
  const approvers = await tx.approver.findMany({
    where,
    orderBy: [{ user: { name: "asc" } }, { userId: "asc" }],
    include: { user: name },
  });
  const signatures = await tx.signature.findMany({
    where,
    orderBy: { position: "asc" },
    include: { withdrawnBy: { select: { id: true } } },
  });
  return rounds.map((round) => ({
    ...round,
    approvers: approvers.filter(({ requestId }) => requestId === round.id),
    signatures: signatures.filter(({ requestId }) => requestId === round.id),
  }));
}

export const readRoundsOf = (scope: ProjectScope, targetId: string) =>
  kept(scope, `rounds ${targetId}`, () => readRounds(scope.tx, { id: targetId }));

export type StoredRound = Awaited<ReturnType<typeof readRounds>>[number];

/** A version's last round among its target's, and where that leaves it. */
export function reviewIn(rounds: StoredRound[], number: number) {
  const round = rounds.findLast(({ version }) => version.number === number);
  const isReplaced = rounds.some(({ version }) => version.number > number);
  return { round, state: stateOf(round, isReplaced) };
}
