import type { BaselineSummary } from "@priorwork/data/steps";
import { isSealed, mayReadCut } from "@priorwork/domain/blinding";
import type { Derivation } from "@priorwork/domain/harmonization";
import { type CorrectionReason, measurementOf, type TargetDefinition } from "@priorwork/domain/records";
import type { CurrentData } from "@priorwork/stats/schema";
import { hashOf, type ProjectScope, unpack } from "../use-case";

export type CutContent = {
  cutoffDate: string | null;
  /** By target id, each with the hash of what the target measured when the figures were entered. */
  outcomes: Record<
    string,
    { measurementHash: string; current: CurrentData; records?: Derivation; baseline?: BaselineSummary[] }
  >;
  correction: { reason: CorrectionReason; note: string } | null;
};

/**
 * The one function that hands out current outcomes. A cut that is sealed to the reader comes with no revisions or files,
 * and a stored run is reached only through the revision that it was computed on. Cuts are oldest first, revisions newest.
 */
export async function readCuts({ tx, projectId, role }: ProjectScope) {
  const cuts = await tx.dataCut.findMany({
    where: { projectId },
    orderBy: { createdAt: "asc" },
    include: { release: { select: { createdAt: true } } },
  });
  if (cuts.length === 0) return [];
  const where = { cutId: { in: cuts.filter((cut) => mayReadCut(role, cut)).map(({ id }) => id) } };
  const files = await tx.storedFile.findMany({ where, orderBy: { createdAt: "asc" } });
  const revisions = await tx.cutRevision.findMany({
    where,
    orderBy: { number: "desc" },
    include: { author: { select: { name: true } } },
  });
  return cuts.map((cut) => ({
    id: cut.id,
    name: cut.name,
    kind: cut.kind,
    createdAt: cut.createdAt,
    sealed: isSealed(cut),
    readable: mayReadCut(role, cut),
    releasedAt: cut.release?.createdAt ?? null,
    files: files
      .filter(({ cutId }) => cutId === cut.id)
      .map(({ id, name, size, hash }) => ({ id, name, size, hash })),
    revisions: revisions
      .filter(({ cutId }) => cutId === cut.id)
      .map(({ id, number, hash, createdAt, author, content }) => {
        const { cutoffDate, outcomes, correction } = unpack<CutContent>(content);
        return { id, number, hash, createdAt, author: author.name, cutoffDate, outcomes, correction };
      }),
  }));
}

export type Cut = Awaited<ReturnType<typeof readCuts>>[number];

export const measurementHashOf = (target: TargetDefinition) => hashOf(measurementOf(target));

export const sealedNotice = ({ name }: Cut) => `“${name}” is sealed until a lead releases it.`;

export type Outcomes =
  | { revision: Cut["revisions"][number]; current: CurrentData; reason?: undefined }
  | { revision?: undefined; current?: undefined; reason: string };

/** A cut's latest outcomes for a target as it is defined here, or why there are none. */
export function outcomesFor(cut: Cut, target: { id: string; definition: TargetDefinition }): Outcomes {
  const [revision] = cut.revisions;
  if (!cut.readable) return { reason: sealedNotice(cut) };
  const entered = revision?.outcomes[target.id];
  if (!revision || !entered) return { reason: `“${cut.name}” has no outcomes for this target.` };
  if (entered.measurementHash !== measurementHashOf(target.definition)) {
    return {
      reason: `The outcomes in “${cut.name}” were entered for another definition of this target. Correct the cut, or save a version for that definition.`,
    };
  }
  return { revision, current: entered.current };
}
