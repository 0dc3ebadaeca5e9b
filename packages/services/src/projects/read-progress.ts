import { can } from "@priorwork/domain/access";
import { measureOf, nextStep } from "@priorwork/domain/records";
import { cutsAwaitingRun } from "../analyses/get-version";
import { readVersion, type Version, wasSavedBlind } from "../analyses/read-versions";
import { isOutdated } from "../analyses/version-content";
import { type Cut, readCuts } from "../cuts/read-cuts";
import { readPendingRuns, readRuns } from "../runs/read-runs";
import { readSources } from "../sources/read-sources";
import type { Target } from "../targets/read-targets";
import type { ProjectScope } from "../use-case";

async function headlineOf(
  scope: ProjectScope,
  version: Version,
  [run]: Awaited<ReturnType<typeof readRuns>>,
) {
  if (!run) return null;
  const { number, createdAt, author, note, target, plan } = version;
  const { tippingCurves: _curves, ...shown } = run;
  return {
    version: { number, createdAt, author, note },
    measure: measureOf(target.definition),
    plan,
    savedBlind: await wasSavedBlind(scope, version),
    ...shown,
  };
}

async function readTargetProgress(scope: ProjectScope, target: Target, cuts: Cut[]) {
  const sources = await readSources(scope, target);
  const statuses = sources.map(({ standing }) => standing.status);
  const version = await readVersion(scope, target.id);
  const runs = version ? await readRuns(scope, version, cuts) : [];
  const pending = version ? await readPendingRuns(scope, version, cuts) : [];
  const underWay = pending.filter(({ state }) => state === "queued" || state === "running");
  return {
    ...target,
    usableSources: statuses.filter((status) => status === "usable").length,
    excludedSources: statuses.filter((status) => status === "excluded").length,
    openSources: statuses.filter((status) => status !== "usable" && status !== "excluded").length,
    versions: version?.number ?? 0,
    versionIsOutdated: version !== null && isOutdated(version, target, sources),
    awaitsRun:
      version !== null && cutsAwaitingRun(version, cuts.slice(-1), [...runs, ...underWay]).length > 0,
    /** The latest version's result on the latest outcomes that it was run on and this reader may see. */
    headline: version && (await headlineOf(scope, version, runs)),
  };
}

export async function readProgress(scope: ProjectScope, projectTargets: Target[]) {
  const cuts = await readCuts(scope);
  const targets = [];
  for (const target of projectTargets) targets.push(await readTargetProgress(scope, target, cuts));
  const step = nextStep(targets, cuts);
  return {
    targets,
    cuts: cuts.map(({ id, name, kind, sealed, createdAt }) => ({ id, name, kind, sealed, createdAt })),
    nextStep: { ...step, isMine: can(scope.role, step.permission) },
  };
}
