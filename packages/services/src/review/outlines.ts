import { outlineOf, type VersionOutline } from "@priorwork/domain/labels";
import type { VersionContent } from "../analyses/version-content";
import { hashOf, pack, type ProjectScope, unpack } from "../use-case";

/** Raise it whenever `outlineOf` would give another outline for content that may already be stored. */
const EDITION = 1;

export async function storeOutline(
  { tx }: ProjectScope,
  hash: string,
  pinned: VersionContent,
): Promise<void> {
  const { content } = pack(outlineOf(pinned, hashOf));
  await tx.versionOutline.createMany({ data: { hash, edition: EDITION, content }, skipDuplicates: true });
}

type Row = { targetId: string; number: number; isOutline: boolean; content: string };

/** Of all the project's versions, oldest first. Only a version with no stored outline is read whole. */
export async function readOutlines({ tx, projectId }: ProjectScope) {
  const rows = await tx.$queryRaw<Row[]>`
    SELECT v."targetId", v.number, o.hash IS NOT NULL AS "isOutline", coalesce(o.content, v.content) AS content
    FROM "Target" t JOIN "Version" v ON v."targetId" = t.id
      LEFT JOIN "VersionOutline" o ON o.hash = v.hash AND o.edition = ${EDITION}
    WHERE t."projectId" = ${projectId} ORDER BY v.number`;
  return rows.map(({ targetId, number, isOutline, content }) => ({
    targetId,
    version: {
      number,
      ...(isOutline ? unpack<VersionOutline>(content) : outlineOf(unpack<VersionContent>(content), hashOf)),
    },
  }));
}
