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
const LAST_EVENT = 2 ** 31 - 1;

/** Content is canonical JSON, in which no text that someone typed can look like a member. */
const holding = (key: string, value: string) => `"${key}":${JSON.stringify(value)}`;

/** The members who changed anything that the version pins, after version `since` was saved. */
async function readContributors(
  { tx, projectId: chain }: ProjectScope,
  targetId: string,
  number: number,
  since: number,
) {
  const content = holding("targetId", targetId);
  const saves = await tx.auditEvent.findMany({
    where: { chain, type: "version.saved", content: { contains: content } },
    orderBy: { sequence: "asc" },
    select: { sequence: true },
  });
  const [after = 0, until = LAST_EVENT] = [saves[since - 1]?.sequence, saves[number - 1]?.sequence];
  // One event is enough for each member, however many edits they made.
  const work = await tx.$queryRaw<{ userId: string }[]>`
    SELECT "userId" FROM "Membership" m, LATERAL (
      SELECT FROM "AuditEvent" e
      WHERE chain = ${chain} AND "actorId" = m."userId" AND sequence > ${after} AND sequence <= ${until} AND (
        (type = ANY (${WORK_ON_TARGET}::text[]) AND strpos(content, ${content}) > 0)
        OR type = ANY (${WORK_ON_PROJECT}::text[])
        OR (type = 'project.changed' AND strpos(content, ${holding("field", "selectionCriteria")}) > 0)
        OR (type = ANY (${WORK_ON_FILE}::text[]) AND EXISTS (
          SELECT FROM "StoredFile" f WHERE f."projectId" = ${chain} AND f."sourceId" IS NOT NULL
            AND strpos(e.content, '"fileId":"' || f.id || '"') > 0
        ))
      )
      ORDER BY sequence DESC LIMIT 1
    ) AS work
    WHERE m."projectId" = ${chain}`;
  return work.map(({ userId }) => userId);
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
