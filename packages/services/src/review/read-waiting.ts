import { can } from "@priorwork/domain/access";
import { awaits, canSign, stateOf } from "@priorwork/domain/review";
import type { AccountScope } from "../use-case";
import { readRounds } from "./read-rounds";

export type Waiting = {
  kind: "review" | "changes" | "release";
  projectId: string;
  targetId?: string;
  version?: number;
  since: Date;
};

/** Whose turn it is, across all the caller's projects, in a fixed number of queries. */
export async function readWaiting({ tx, actor: { id: userId } }: AccountScope): Promise<Waiting[]> {
  const memberships = await tx.membership.findMany({
    where: { userId },
    select: {
      projectId: true,
      role: true,
      project: {
        select: {
          targets: { select: { id: true } },
          cuts: {
            where: { kind: "final", enteredSealed: true, release: null, revisions: { some: {} } },
            select: { createdAt: true },
          },
        },
      },
    },
  });
  const rounds = await readRounds(tx, { projectId: { in: memberships.map(({ projectId }) => projectId) } });

  const waiting: Waiting[] = [];
  for (const { projectId, role, project } of memberships) {
    for (const { id: targetId } of project.targets) {
      const round = rounds.findLast(({ version }) => version.targetId === targetId);
      if (!round) continue;
      const { number, authorId } = round.version;
      const place = { projectId, targetId, version: number };
      const state = stateOf(round, false);
      if (state === "inReview" && awaits(round, userId) && canSign(round, role)) {
        waiting.push({ kind: "review", ...place, since: round.createdAt });
      }
      if (state === "changesRequested" && can(role, "edit") && [round.authorId, authorId].includes(userId)) {
        const since =
          round.signatures.findLast(({ meaning }) => meaning === state)?.createdAt ?? round.createdAt;
        waiting.push({ kind: "changes", ...place, since });
      }
    }
    if (can(role, "releaseOutcomes")) {
      waiting.push(
        ...project.cuts.map(({ createdAt }): Waiting => ({ kind: "release", projectId, since: createdAt })),
      );
    }
  }
  return waiting;
}
