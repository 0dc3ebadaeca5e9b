import { can } from "@priorwork/domain/access";
import { measureOf, nextStep } from "@priorwork/domain/records";
import { cutsAwaitingRun } from "../analyses/get-version";
import { readRuns, readVersion, type Version } from "../analyses/read-versions";
import { isOutdated } from "../analyses/version-content";
import { type Cut, readCuts } from "../cuts/read-cuts";
import { readSources } from "../sources/read-sources";
import type { Target } from "../targets/read-targets";
import type { ProjectScope } from "../use-case";

function headlineOf(version: Version, [run]: Awaited<ReturnType<typeof readRuns>>) {
  if (!run) return null;
  const { number, createdAt, author, note, target } = version;
  return { version: { number, createdAt, author, note }, measure: measureOf(target.definition), ...run };
}

async function readTargetProgress(scope: ProjectScope, target: Target, cuts: Cut[]) {
  const sources = await readSources(scope, target);
  const statuses = sources.map(({ standing }) => standing.status);
  const version = await readVersion(scope, target.id);
  const runs = version ? await readRuns(scope, version, cuts) : [];
  return {
    ...target,
    usableSources: statuses.filter((status) => status === "usable").length,
    excludedSources: statuses.filter((status) => status === "excluded").length,
    openSources: statuses.filter((status) => status !== "usable" && status !== "excluded").length,
    versions: version?.number ?? 0,
    versionIsOutdated: version !== null && isOutdated(version, target, sources),
    awaitsRun: version !== null && cutsAwaitingRun(version, cuts.slice(-1), runs).length > 0,
    /** The latest version's result on the latest outcomes that it was run on and this reader may see. */
    headline: version && headlineOf(version, runs),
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
