import { analysesOf } from "@priorwork/domain/scenarios";
import type { VersionContent } from "../analyses/version-content";
import { readCutRows } from "../cohorts/read-rows";
import { cohortOrder, hasRegression } from "../cohorts/recipes";
import { sharedWithCuts } from "../cuts/materials";
import { outcomesFor, readCuts } from "../cuts/read-cuts";
import { readJob } from "../jobs/enqueue";
import { askToPass, withheld } from "../tasks/cohorts";
import { done, forbidden, found, invalidField, type ProjectScope, unrecorded } from "../use-case";
import { readOverlaps } from "../worksheets/participants";
import type { RunCut } from "./read-runs";
import { enqueueRun, runSlot } from "./run-job";

type Runnable = VersionContent & { id: string; number: number };

type Subject = {
  target: VersionContent["target"];
  sources: Parameters<typeof sharedWithCuts>[0];
  plan: { sourceIds: string[] };
};

/** A cut's latest outcomes, if the reader may set this plan's sources beside them. */
export async function readOutcomes(scope: ProjectScope, { target, sources, plan }: Subject, cutId: string) {
  const cuts = await readCuts(scope);
  const cut = found(
    cuts.find(({ id }) => id === cutId),
    "data cut",
  );
  const { revision, current, reason } = outcomesFor(cut, target);
  if (!revision) throw cut.readable ? invalidField("cutId", reason) : forbidden(reason);
  const overlaps = await readOverlaps(scope);
  const doubleCount = ({ sourceIds }: { sourceIds: string[] }) =>
    sharedWithCuts(
      sources.filter(({ id }) => sourceIds.includes(id)),
      cuts,
      overlaps,
    )[0]?.reason;
  const twice = doubleCount(plan);
  if (twice) throw invalidField("cutId", twice);
  return { cut, revision, current, doubleCount };
}

/** All that a run of this content on a cut takes from the cut. */
export async function readRunData(scope: ProjectScope, version: VersionContent, cutId: string) {
  const { target, sources, plan } = version;
  const { cut, revision, current, doubleCount } = await readOutcomes(scope, version, cutId);
  const analyses = [plan, ...plan.scenarios];
  return {
    revisionId: revision.id,
    current,
    cohorts: analyses.some(hasRegression)
      ? cohortOrder(analyses, sources, await readCutRows(scope, cut, target.id))
      : undefined,
    barred: Object.fromEntries(plan.scenarios.map((scenario) => [scenario.id, doubleCount(scenario)])),
    cut: { id: cut.id, name: cut.name, revision: revision.number, sealed: cut.sealed },
  };
}

type RunData = Awaited<ReturnType<typeof readRunData>>;

export const runInEvent = (
  { target, number }: Runnable,
  runId: string,
  cut?: Omit<RunCut, "superseded"> | null,
) => ({
  targetId: target.id,
  target: target.definition.name,
  version: number,
  runId,
  cut: cut ? { id: cut.id, name: cut.name, revision: cut.revision, sealed: cut.sealed } : null,
});

/** Has the worker run a version on these data, or on its prior alone, unless that run is stored or under way. */
export async function requestRun(scope: ProjectScope, version: Runnable, data: RunData | undefined) {
  const { tx, actor } = scope;
  const key = { versionId: version.id, cutRevisionId: data?.revisionId ?? null };
  const earlier = await tx.runRequest.findFirst({
    where: key,
    select: { id: true, run: { select: { id: true } } },
  });
  if (earlier) {
    const job = await readJob(tx, runSlot(earlier.id), "run");
    if (earlier.run || (job && job.state !== "failed")) return { runId: earlier.id, requested: [] };
  }
  const { id: runId } = earlier ?? (await tx.runRequest.create({ data: { ...key, authorId: actor.id } }));
  await enqueueRun(scope, runId, version, data);
  // A second start would tell the team that the first, on outcomes sealed to them, did not succeed.
  if (earlier && data?.cut.sealed) return { runId, requested: [] };
  return { runId, requested: [{ type: "run.requested" as const, ...runInEvent(version, runId, data?.cut) }] };
}

/** A run is stored for good, so a scenario that failed under the seal would have no result after the release either. */
function demandPassed({ plan }: Runnable, { cohorts, cut }: RunData): void {
  if (!cut.sealed || !cohorts || "reason" in cohorts.current) return;
  const weightedOn = analysesOf(plan).flatMap(({ model }) => model.regression?.weighting?.covariates ?? []);
  const lacking = withheld(
    [...new Map(weightedOn.map((each) => [each.column, each])).values()],
    cohorts.current,
  );
  if (lacking.length > 0) throw invalidField("cutId", askToPass(cohorts.current.label, lacking));
}

/** The whole of a use case that only asks for a run. */
export async function startRun(scope: ProjectScope, version: Runnable, cutId: string | undefined) {
  const data = cutId === undefined ? undefined : await readRunData(scope, version, cutId);
  if (data) demandPassed(version, data);
  const { runId, requested } = await requestRun(scope, version, data);
  return requested[0] ? done({ runId }, requested[0]) : unrecorded({ runId });
}
