import type { Prisma, Transaction } from "@priorwork/db";
import type { AuditEvent } from "@priorwork/domain/audit";
import { isSealed } from "@priorwork/domain/blinding";
import type { VersionContent } from "../analyses/version-content";
import { appendEvent } from "../audit/chain";
import type { ResultOf } from "../tasks";
import { pack, packSalted, unpack } from "../use-case";

/**
 * The events that put these runs' hashes into the audit trail. A run on a sealed cut has none until the release,
 * because even that it did not fail depends on the outcomes.
 */
export async function resultEvents(tx: Transaction, where: Prisma.RunWhereInput): Promise<AuditEvent[]> {
  const runs = await tx.run.findMany({
    where,
    orderBy: { createdAt: "asc" },
    select: {
      id: true,
      hash: true,
      version: { select: { number: true, content: true } },
      cutRevision: {
        select: { number: true, cut: { include: { release: { select: { createdAt: true } } } } },
      },
    },
  });
  return runs.flatMap(({ id: runId, hash, version, cutRevision }) => {
    if (cutRevision && isSealed(cutRevision.cut)) return [];
    const { target } = unpack<VersionContent>(version.content);
    return {
      type: "version.run",
      targetId: target.id,
      target: target.definition.name,
      version: version.number,
      runId,
      hash,
      cut: cutRevision && {
        id: cutRevision.cut.id,
        name: cutRevision.cut.name,
        revision: cutRevision.number,
        sealed: false,
      },
    };
  });
}

/** Records what the worker computed. The caller holds the project's chain. */
export async function storeRun(
  tx: Transaction,
  { projectId, runId: id, computed, figures }: ResultOf<"run">,
): Promise<void> {
  const { versionId, cutRevisionId, authorId } = await tx.runRequest.findUniqueOrThrow({ where: { id } });
  const { engineVersion } = computed.result;
  const summary = pack(computed.summary).content;
  await tx.run.create({
    data: { id, versionId, cutRevisionId, authorId, engineVersion, summary, ...packSalted(computed) },
    select: { id: true },
  });
  await tx.derivedFigures.createMany({
    data: figures.map(({ key, figures: arm }) => ({ key, content: pack(arm).content })),
    skipDuplicates: true,
  });
  for (const event of await resultEvents(tx, { id }))
    await appendEvent(tx, { chain: projectId, event, actor: null });
}
