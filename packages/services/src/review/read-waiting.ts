import type { Prisma } from "@priorwork/db";
import { can, type Role } from "@priorwork/domain/access";
import type { TargetDefinition } from "@priorwork/domain/records";
import { awaits, canSign, stateOf } from "@priorwork/domain/review";
import { type AccountScope, unpack } from "../use-case";
import { readRounds } from "./read-rounds";

export type Waiting = {
  kind: "review" | "changes" | "release";
  projectId: string;
  targetId?: string;
  /** The target's name, for a task on one of its versions. */
  target?: string;
  version?: number;
  since: Date;
};

/** Holds for every request that can wait for this person, and spares reading most others. */
const mayAwait = (userId: string): Prisma.ReviewRequestWhereInput => ({
  OR: [
    { approvers: { some: { userId } }, signatures: { none: { signerId: userId } } },
    { signatures: { some: { signerId: userId, meaning: "withdrawal" } } },
    {
      OR: [{ authorId: userId }, { version: { authorId: userId } }],
      signatures: { some: { meaning: "changesRequested" } },
    },
  ],
});

async function readReviews({ tx, actor: { id: userId } }: AccountScope, roles: Map<string, Role>) {
  const targets = await tx.target.findMany({
    where: {
      projectId: { in: [...roles.keys()] },
      analysis: { versions: { some: { reviewRequests: { some: mayAwait(userId) } } } },
    },
    select: {
      id: true,
      projectId: true,
      revisions: { orderBy: { number: "desc" }, take: 1, select: { content: true } },
    },
  });
  if (targets.length === 0) return [];
  const rounds = await readRounds(tx, { id: { in: targets.map(({ id }) => id) } });
  return targets.flatMap(({ id: targetId, projectId, revisions: [latest] }): Waiting | [] => {
    const round = rounds.findLast(({ version }) => version.targetId === targetId);
    const role = roles.get(projectId);
    if (!round || !role) return [];
    const { number, authorId } = round.version;
    const target = latest && unpack<TargetDefinition>(latest.content).name;
    const place = { projectId, targetId, target, version: number };
    const state = stateOf(round, false);
    if (state === "inReview" && awaits(round, userId) && canSign(round, role)) {
      return { kind: "review", ...place, since: round.createdAt };
    }
    if (state === "changesRequested" && can(role, "edit") && [round.authorId, authorId].includes(userId)) {
      const since =
        round.signatures.findLast(({ meaning }) => meaning === state)?.createdAt ?? round.createdAt;
      return { kind: "changes", ...place, since };
    }
    return [];
  });
}

async function readReleases({ tx }: AccountScope, roles: Map<string, Role>): Promise<Waiting[]> {
  const led = [...roles].flatMap(([projectId, role]) => (can(role, "releaseOutcomes") ? projectId : []));
  if (led.length === 0) return [];
  const cuts = await tx.dataCut.findMany({
    where: {
      projectId: { in: led },
      kind: "final",
      enteredSealed: true,
      release: null,
      revisions: { some: {} },
    },
    select: {
      projectId: true,
      createdAt: true,
      project: { select: { targets: { orderBy: { rank: "asc" }, take: 1, select: { id: true } } } },
    },
  });
  return cuts.map(
    ({
      projectId,
      createdAt: since,
      project: {
        targets: [first],
      },
    }) => ({
      kind: "release",
      projectId,
      targetId: first?.id,
      since,
    }),
  );
}

/** Whose turn it is, given the caller's role in each project to look in, in a fixed number of queries. */
export const readWaiting = async (scope: AccountScope, roles: Map<string, Role>): Promise<Waiting[]> => [
  ...(await readReviews(scope, roles)),
  ...(await readReleases(scope, roles)),
];
