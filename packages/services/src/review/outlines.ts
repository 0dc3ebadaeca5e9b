import { outlineOf, type VersionOutline } from "@priorwork/domain/labels";
import { LRUCache } from "lru-cache";
import type { VersionContent } from "../analyses/version-content";
import { hashOf, type ProjectScope, unpack } from "../use-case";

/**
 * By the hash of a version's content, which the database checks. They are never stored, since labels would then rest on
 * rows that no hash or event vouches for.
 */
const derived = new LRUCache<string, VersionOutline>({ max: 20_000 });

/** Of all the project's versions, oldest first. A version is read whole only the first time. */
export async function readOutlines({ tx, projectId }: ProjectScope) {
  const where = { analysis: { target: { projectId } } };
  const versions = await tx.version.findMany({
    where,
    orderBy: { number: "asc" },
    select: { targetId: true, number: true, hash: true },
  });
  // Held apart, as the cache may drop them while the rest are read.
  const outlines = new Map(versions.map(({ hash }) => [hash, derived.get(hash)]));
  const lacking = [...outlines.keys()].filter((hash) => !outlines.get(hash));
  if (lacking.length > 0) {
    const select = { hash: true, content: true };
    for (const { hash, content } of await tx.version.findMany({
      where: { ...where, hash: { in: lacking } },
      select,
    })) {
      const outline = outlineOf(unpack<VersionContent>(content), hashOf);
      outlines.set(hash, outline);
      derived.set(hash, outline);
    }
  }
  return versions.map(({ targetId, number, hash }) => ({
    targetId,
    version: { number, ...outlines.get(hash)! },
  }));
}
