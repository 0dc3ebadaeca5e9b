import { labelsOf, type ProjectLabels } from "@priorwork/domain/labels";
import type { DraftFields } from "@priorwork/domain/plan";
import { readLabels } from "../review/read-labels";
import { type ProjectScope, unpack } from "../use-case";
import type { VersionContent } from "./version-content";

const author = { select: { name: true } };

/** Newest first, without their content. */
export async function listVersions(scope: ProjectScope, targetId: string, known?: ProjectLabels) {
  const { tx, projectId } = scope;
  const labels = known ?? (await readLabels(scope));
  const versions = await tx.version.findMany({
    where: { targetId, analysis: { target: { projectId } } },
    orderBy: { number: "desc" },
    select: { number: true, note: true, hash: true, createdAt: true, author },
  });
  return versions.map((version) => ({
    ...version,
    author: version.author.name,
    label: labelsOf(labels, targetId, version.number).label,
  }));
}

/** The latest one when no number is given. */
export async function readVersion({ tx, projectId }: ProjectScope, targetId: string, number?: number) {
  const row = await tx.version.findFirst({
    where: { targetId, number, analysis: { target: { projectId } } },
    orderBy: { number: "desc" },
    include: { author },
  });
  if (!row) return null;
  const { id, note, hash, createdAt } = row;
  const [fields, pinned] = [unpack<DraftFields>(row.draft), unpack<VersionContent>(row.content)];
  return { id, number: row.number, note, hash, createdAt, author: row.author.name, fields, ...pinned };
}

export type Version = NonNullable<Awaited<ReturnType<typeof readVersion>>>;
