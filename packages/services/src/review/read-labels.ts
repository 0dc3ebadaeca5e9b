import type { AuditEvent } from "@priorwork/domain/audit";
import {
  LABEL_EVENTS,
  labelProject,
  outlineOf,
  type ProjectRecord,
  type VersionOutline,
} from "@priorwork/domain/labels";
import { LRUCache } from "lru-cache";
import type { VersionContent } from "../analyses/version-content";
import { readTargets } from "../targets/read-targets";
import { found, hashOf, type ProjectScope, unpack } from "../use-case";

/** By the hash of a version's content, so an entry cannot go stale. */
const outlines = new LRUCache<string, VersionOutline>({ max: 5000 });

async function readOutlines({ tx, projectId }: ProjectScope) {
  const versions = await tx.version.findMany({
    where: { analysis: { target: { projectId } } },
    orderBy: { number: "asc" },
    select: { id: true, targetId: true, number: true, hash: true },
  });
  const known = new Map(versions.map(({ hash }) => [hash, outlines.get(hash)]));
  const lacking = versions.filter(({ hash }) => !known.get(hash)).map(({ id }) => id);
  const select = { hash: true, content: true };
  const rows =
    lacking.length > 0 ? await tx.version.findMany({ where: { id: { in: lacking } }, select }) : [];
  for (const { hash, content } of rows) {
    const outline = outlineOf(unpack<VersionContent>(content), hashOf);
    known.set(hash, outline);
    outlines.set(hash, outline);
  }
  return versions.map(({ targetId, number, hash }) => ({
    targetId,
    version: { number, ...found(known.get(hash), "version") },
  }));
}

/** The same for every member: nothing in it is sealed. */
export async function readRecord(scope: ProjectScope): Promise<ProjectRecord> {
  const { tx, projectId } = scope;
  const versions = await readOutlines(scope);
  const events = await tx.auditEvent.findMany({
    where: { chain: projectId, type: { in: LABEL_EVENTS } },
    orderBy: { sequence: "asc" },
    select: { content: true, createdAt: true, actorName: true },
  });
  return {
    targets: (await readTargets(scope)).map(({ id, rank, substanceHash, definition: { name } }) => ({
      id,
      name,
      rank,
      substanceHash,
      versions: versions.filter(({ targetId }) => targetId === id).map(({ version }) => version),
    })),
    cuts: await tx.dataCut.findMany({ where: { projectId }, select: { id: true, kind: true } }),
    events: events.map(({ content, createdAt, actorName: by }) => ({
      ...unpack<AuditEvent>(content),
      at: createdAt.toISOString(),
      by,
    })),
  };
}

export const readLabels = async (scope: ProjectScope) => labelProject(await readRecord(scope));
