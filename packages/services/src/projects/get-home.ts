import { z } from "zod";
import { readTurns } from "../discussion/read-turns";
import { readWaiting } from "../review/read-waiting";
import { type AccountScope, query, signedIn } from "../use-case";

/** The most recently active first. */
async function readMyProjects({ tx, actor }: AccountScope) {
  const memberships = await tx.membership.findMany({
    where: { userId: actor.id },
    select: {
      role: true,
      project: {
        select: {
          id: true,
          name: true,
          registryNumber: true,
          createdAt: true,
          archivedAt: true,
          targets: { orderBy: { rank: "asc" }, take: 1, select: { id: true } },
          _count: { select: { unblindings: true, threads: { where: { resolvedAt: null } } } },
        },
      },
    },
  });
  const activity = await tx.$queryRaw<{ id: string; versions: number; at: Date | null }[]>`
    SELECT m."projectId" AS id,
      (SELECT count(*)::int FROM "Version" v JOIN "Target" t ON t.id = v."targetId"
        WHERE t."projectId" = m."projectId") AS versions,
      (SELECT "createdAt" FROM "AuditEvent" WHERE chain = m."projectId" ORDER BY sequence DESC LIMIT 1) AS at
    FROM "Membership" m WHERE m."userId" = ${actor.id}`;
  const byId = new Map(activity.map((row) => [row.id, row]));
  return memberships
    .map(({ role, project: { _count: counts, createdAt, targets, ...project } }) => ({
      ...project,
      role,
      firstTargetId: targets[0]?.id,
      isUnblinded: counts.unblindings > 0,
      openThreads: counts.threads,
      versions: byId.get(project.id)?.versions ?? 0,
      lastActivityAt: byId.get(project.id)?.at ?? createdAt,
    }))
    .toSorted((a, b) => b.lastActivityAt.getTime() - a.lastActivityAt.getTime());
}

const longestFirst = <Item extends { since: Date }>(items: Item[]) =>
  items.toSorted((a, b) => a.since.getTime() - b.since.getTime());

/** What waits for me, and my projects, in the same few queries however many they are. */
export const getHome = query({
  input: z.void(),
  allow: signedIn,
  async run(scope) {
    const all = await readMyProjects(scope);
    const projects = all.filter(({ archivedAt }) => !archivedAt);
    const roles = new Map(projects.map(({ id, role }) => [id, role]));
    const signatures = (await readWaiting(scope)).filter(({ projectId }) => roles.has(projectId));
    return {
      waiting: longestFirst([...signatures, ...(await readTurns(scope, roles))]),
      projects,
      archived: all.filter(({ archivedAt }) => archivedAt),
    };
  },
});
