import type { Prisma } from "@priorwork/db";
import { labelsOf } from "@priorwork/domain/labels";
import type { DraftFields } from "@priorwork/domain/plan";
import { rowsOf, VERSIONS_PER_PAGE } from "@priorwork/domain/records";
import { readLabels } from "../review/read-labels";
import { kept, type ProjectScope, unpack } from "../use-case";
import type { VersionContent } from "./version-content";

const author = { select: { name: true } };

/** One page of a target's versions, newest first and without their content. */
export const listVersions = (scope: ProjectScope, targetId: string, page = 1) =>
  kept(scope, `versions ${targetId} ${page}`, async () => {
    const labels = await readLabels(scope);
    if (!labels.targets[targetId]) return [];
    const versions = await scope.tx.version.findMany({
      where: { targetId },
      orderBy: { number: "desc" },
      ...rowsOf({ page, size: VERSIONS_PER_PAGE }),
      select: { number: true, note: true, hash: true, createdAt: true, author },
    });
    return versions.map((version) => ({
      ...version,
      author: version.author.name,
      label: labelsOf(labels, targetId, version.number).label,
    }));
  });

function toVersion(row: Prisma.VersionGetPayload<{ include: { author: typeof author } }>) {
  const { id, number, note, hash, createdAt } = row;
  const [fields, pinned] = [unpack<DraftFields>(row.draft), unpack<VersionContent>(row.content)];
  return { id, number, note, hash, createdAt, author: row.author.name, fields, ...pinned };
}

/** The latest one when no number is given. */
export const readVersion = (scope: ProjectScope, targetId: string, number?: number) =>
  kept(scope, `version ${targetId} ${number}`, async () => {
    const row = await scope.tx.version.findFirst({
      where: { targetId, number, analysis: { target: { projectId: scope.projectId } } },
      orderBy: { number: "desc" },
      include: { author },
    });
    return row && toVersion(row);
  });

export async function readVersions({ tx, projectId }: ProjectScope, targetId: string, numbers: number[]) {
  const where = { targetId, number: { in: numbers }, analysis: { target: { projectId } } };
  return (await tx.version.findMany({ where, include: { author } })).map(toVersion);
}

export type Version = ReturnType<typeof toVersion>;
