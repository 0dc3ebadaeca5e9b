import type { Prisma, Transaction } from "@priorwork/db";
import { stateOf } from "@priorwork/domain/review";

const name = { select: { name: true } };

/** Requests for review, oldest first. A target's come in the order of its versions. */
export const readRounds = (tx: Transaction, target: Prisma.TargetWhereInput) =>
  tx.reviewRequest.findMany({
    where: { version: { analysis: { target } } },
    orderBy: { position: "asc" },
    include: {
      author: name,
      version: { select: { targetId: true, number: true, authorId: true } },
      approvers: { include: { user: name }, orderBy: [{ user: { name: "asc" } }, { userId: "asc" }] },
      signatures: { orderBy: { position: "asc" }, include: { withdrawnBy: { select: { id: true } } } },
    },
  });

export type StoredRound = Awaited<ReturnType<typeof readRounds>>[number];

/** A version's last round among its target's, and where that leaves it. */
export function reviewIn(rounds: StoredRound[], number: number) {
  const round = rounds.findLast(({ version }) => version.number === number);
  const isReplaced = rounds.some(({ version }) => version.number > number);
  return { round, state: stateOf(round, isReplaced) };
}
