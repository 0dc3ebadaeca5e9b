import type { AuditEvent } from "@priorwork/domain/audit";
import { LABEL_EVENTS, labelProject, type ProjectRecord } from "@priorwork/domain/labels";
import { readTargets } from "../targets/read-targets";
import { kept, type ProjectScope, unpack } from "../use-case";
import { readOutlines } from "./outlines";

async function readWhole(scope: ProjectScope): Promise<ProjectRecord> {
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

/** The same for every member: nothing in it is sealed. */
export const readRecord = (scope: ProjectScope) => kept(scope, "record", () => readWhole(scope));

export const readLabels = (scope: ProjectScope) =>
  kept(scope, "labels", async () => labelProject(await readRecord(scope)));
