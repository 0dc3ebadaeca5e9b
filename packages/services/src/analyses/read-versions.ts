import { isPostHoc } from "@priorwork/domain/blinding";
import type { DraftFields } from "@priorwork/domain/plan";
import { readUnblinding } from "../cuts/blinding";
import { type ProjectScope, unpack } from "../use-case";
import type { VersionContent } from "./version-content";

const author = { select: { name: true } };

/** Newest first, without their content. */
export async function listVersions({ tx, projectId }: ProjectScope, targetId: string) {
  const versions = await tx.version.findMany({
    where: { targetId, analysis: { target: { projectId } } },
    orderBy: { number: "desc" },
    select: { number: true, note: true, hash: true, createdAt: true, author },
  });
  return versions.map((version) => ({ ...version, author: version.author.name }));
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

export async function wasSavedBlind(scope: ProjectScope, { createdAt }: Version): Promise<boolean> {
  const unblinding = await readUnblinding(scope);
  return !isPostHoc(createdAt, unblinding?.at);
}
