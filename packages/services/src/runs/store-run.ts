import type { AuditEvent } from "@priorwork/domain/audit";
import { toAnalysis } from "@priorwork/domain/plan";
import { AccuracyError, type AnalysisInput, fit, Refusal } from "@priorwork/stats";
import { sharedWithCuts } from "../cuts/materials";
import { outcomesFor, readCuts } from "../cuts/read-cuts";
import { planContextOf } from "../sources/read-sources";
import { forbidden, found, invalidField, packSalted, type ProjectScope } from "../use-case";
import { readOverlaps } from "../worksheets/participants";
import type { VersionContent } from "./version-content";

type Runnable = VersionContent & { id: string; number: number };

function compute(analysis: AnalysisInput) {
  try {
    return fit(analysis, { curves: true });
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof AccuracyError)) throw error;
    throw invalidField("", `The result cannot be computed. ${error.message}`);
  }
}

async function readData(scope: ProjectScope, { target, sources, plan }: Runnable, cutId: string) {
  const cuts = await readCuts(scope);
  const cut = found(
    cuts.find(({ id }) => id === cutId),
    "data cut",
  );
  const { revision, current, reason } = outcomesFor(cut, target);
  if (!revision) throw cut.readable ? invalidField("cutId", reason) : forbidden(reason);
  const borrowed = sources.filter(({ id }) => plan.sourceIds.includes(id));
  const [twice] = sharedWithCuts(borrowed, cuts, await readOverlaps(scope));
  if (twice) throw invalidField("cutId", twice.reason);
  return {
    revisionId: revision.id,
    current,
    cut: { id: cut.id, name: cut.name, revision: revision.number, sealed: cut.sealed },
  };
}

/** Runs a version on a cut's latest revision, or on its prior alone, unless that run is already stored. */
export async function storeRun(scope: ProjectScope, version: Runnable, cutId: string | null | undefined) {
  const { tx, actor } = scope;
  const { target, sources, plan } = version;
  const data = cutId ? await readData(scope, version, cutId) : undefined;
  const key = { versionId: version.id, cutRevisionId: data?.revisionId ?? null };
  const existing = await tx.run.findFirst({ where: key, select: { id: true } });
  if (existing) return { runId: existing.id, events: [] };

  const result = compute(toAnalysis(plan, planContextOf(target, sources), data?.current));
  const stored = packSalted({ result });
  const { id: runId } = await tx.run.create({
    data: { ...key, ...stored, engineVersion: result.engineVersion, authorId: actor.id },
    select: { id: true },
  });
  const event: AuditEvent = {
    type: "version.run",
    targetId: target.id,
    target: target.definition.name,
    version: version.number,
    runId,
    hash: stored.hash,
    cut: data?.cut ?? null,
  };
  return { runId, events: [event] };
}
