import type { AuditEvent } from "@priorwork/domain/audit";
import type { Colleague } from "@priorwork/domain/review";
import { kept, type ProjectScope } from "../use-case";
import { reviewIn, type StoredRound } from "./read-rounds";

type Types = AuditEvent["type"][];

const WORK_ON_TARGET: Types = [
  "target.created",
  "target.changed",
  "target.reranked",
  "worksheet.edited",
  "source.harmonized",
  "draft.edited",
  "version.saved",
];
const WORK_ON_PROJECT: Types = ["source.added", "source.changed"];
const WORK_ON_FILE: Types = ["file.uploaded", "file.reread"];

/** Content is canonical JSON, in which no text that someone typed can look like a member. */
const holding = (key: string, value: string) => ({ contains: `"${key}":${JSON.stringify(value)}` });

/** Who changed anything that the version pins, after version `since` was saved. */
async function readContributors(
  { tx, projectId: chain }: ProjectScope,
  targetId: string,
  number: number,
  since: number,
) {
  const content = holding("targetId", targetId);
  const saves = await tx.auditEvent.findMany({
    where: { chain, type: "version.saved", content },
    orderBy: { sequence: "asc" },
    select: { sequence: true },
  });
  const files = await tx.storedFile.findMany({
    where: { projectId: chain, sourceId: { not: null } },
    select: { id: true },
  });
  const work = await tx.auditEvent.groupBy({
    by: "actorId",
    where: {
      chain,
      sequence: { gt: saves[since - 1]?.sequence, lte: saves[number - 1]?.sequence },
      OR: [
        { type: { in: WORK_ON_TARGET }, content },
        { type: { in: WORK_ON_PROJECT } },
        ...files.map(({ id }) => ({ type: { in: WORK_ON_FILE }, content: holding("fileId", id) })),
        { type: "project.changed", content: holding("field", "selectionCriteria") },
      ],
    },
  });
  return work.map(({ actorId }) => actorId);
}

export async function readActiveMembers({ tx, projectId }: ProjectScope) {
  const members = await tx.membership.findMany({
    where: { projectId, user: { deactivatedAt: null } },
    orderBy: [{ createdAt: "asc" }, { userId: "asc" }],
    select: { userId: true, role: true, user: { select: { name: true } } },
  });
  return members.map(({ userId, role, user: { name } }) => ({ userId, role, name }));
}

/** A version that was locked alone clears nobody: what it holds has still to meet an independent reader. */
export async function readTeam(
  scope: ProjectScope,
  { targetId, number }: { targetId: string; number: number },
  rounds: StoredRound[],
): Promise<Colleague[]> {
  const approved = rounds.findLast(({ version }) => {
    const { round, state } = reviewIn(rounds, version.number);
    return version.number < number && state === "locked" && !round?.alone;
  });
  const contributors = await kept(scope, `contributors ${targetId} ${number}`, () =>
    readContributors(scope, targetId, number, approved?.version.number ?? 0),
  );
  return (await readActiveMembers(scope)).map((member) => ({
    ...member,
    contributed: contributors.includes(member.userId),
  }));
}
