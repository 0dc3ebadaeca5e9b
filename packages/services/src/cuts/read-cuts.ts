import type { BaselineSummary } from "@priorwork/data/steps";
import { isSealed, mayReadCut } from "@priorwork/domain/blinding";
import type { Derivation } from "@priorwork/domain/harmonization";
import { type CorrectionReason, measurementOf, type TargetDefinition } from "@priorwork/domain/records";
import type { CurrentData } from "@priorwork/stats/schema";
import { hashOf, kept, type ProjectScope, unpack } from "../use-case";
import { noteView } from "../use-case/views";
import { materialsOf } from "./materials";

export type CutContent = {
  cutoffDate: string | null;
  /** By target id, each with the hash of what the target measured when the figures were entered. */
  outcomes: Record<
    string,
    { measurementHash: string; current: CurrentData; records?: Derivation; baseline?: BaselineSummary[] }
  >;
  correction: { reason: CorrectionReason; note: string } | null;
};

/** What every member may know of the cuts, oldest first. */
export async function readCutStates(scope: ProjectScope) {
  const { tx, projectId, role } = scope;
  const cuts = await kept(scope, "cuts", () =>
    tx.dataCut.findMany({
      where: { projectId },
      orderBy: { createdAt: "asc" },
      include: { release: { select: { createdAt: true } } },
    }),
  );
  return cuts.map((cut) => ({
    id: cut.id,
    name: cut.name,
    kind: cut.kind,
    createdAt: cut.createdAt,
    sealed: isSealed(cut),
    readable: mayReadCut(role, cut),
    releasedAt: cut.release?.createdAt ?? null,
  }));
}

export type CutState = Awaited<ReturnType<typeof readCutStates>>[number];

async function withContent(scope: ProjectScope, cuts: CutState[]) {
  if (cuts.length === 0) return [];
  const where = { cutId: { in: cuts.filter(({ readable }) => readable).map(({ id }) => id) } };
  // Named by the cuts that this reader may see, so no other reader's answer can serve.
  const { files, revisions } = await kept(scope, `content ${where.cutId.in.join()}`, async () => ({
    files: await scope.tx.storedFile.findMany({ where, orderBy: { createdAt: "asc" } }),
    revisions: await scope.tx.cutRevision.findMany({
      where,
      orderBy: { number: "desc" },
      include: { author: { select: { name: true } } },
    }),
  }));
  return cuts.map((cut) => ({
    ...cut,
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

/**
 * The one function that hands out current outcomes, and the reader goes on record as having seen them. A cut that is
 * sealed to the reader comes with no revisions or files, and a stored run is reached only through the revision that it
 * was computed on. Cuts are oldest first, revisions newest. With `cutId`, it gives no other cut.
 */
export async function readCuts(scope: ProjectScope, cutId?: string) {
  const { tx, projectId, actor } = scope;
  const states = await readCutStates(scope);
  const cuts = await withContent(
    scope,
    cutId === undefined ? states : states.filter(({ id }) => id === cutId),
  );
  for (const cut of cuts) {
    const revisions = cut.revisions.map(({ number }) => number);
    if (revisions.length === 0 && cut.files.length > 0) revisions.push(0);
    if (revisions.length > 0) noteView(tx, { projectId, actor, cut, revisions });
  }
  return cuts;
}

/** The files and participants of the cuts that are not sealed, without their outcomes. */
export async function readOpenMaterials(scope: ProjectScope) {
  const open = (await readCutStates(scope)).filter(({ sealed }) => !sealed);
  return materialsOf(await withContent(scope, open));
}

export type Cut = Awaited<ReturnType<typeof readCuts>>[number];

export const measurementHashOf = (target: TargetDefinition) => hashOf(measurementOf(target));

export const sealedNotice = ({ name }: CutState) => `“${name}” is sealed until a lead releases it.`;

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
