import { can } from "@priorwork/domain/access";
import { labelsOf, type ProjectLabels } from "@priorwork/domain/labels";
import { measureOf, nextStep } from "@priorwork/domain/records";
import { awaits } from "@priorwork/domain/review";
import { cutsAwaitingRun } from "../analyses/get-version";
import { readVersion, type Version } from "../analyses/read-versions";
import { isOutdated } from "../analyses/version-content";
import { type Cut, readCuts } from "../cuts/read-cuts";
import { readRoundsOf, reviewIn } from "../review/read-rounds";
import { readPendingRuns, readRuns } from "../runs/read-runs";
import { readSources } from "../sources/read-sources";
import type { Target } from "../targets/read-targets";
import type { ProjectScope } from "../use-case";

type Run = Awaited<ReturnType<typeof readRuns>>[number];

/** The final cut's result stands ahead of any interim cut's, whenever that was entered. */
export function leadingRun<Own extends Pick<Run, "cut">>(runs: Own[], cuts: Cut[]): Own | undefined {
  const final = cuts.find(({ kind }) => kind === "final");
  return runs.find(({ cut }) => final && cut?.id === final.id) ?? runs[0];
}

function headlineOf(version: Version, runs: Run[], cuts: Cut[]) {
  const run = leadingRun(runs, cuts);
  if (!run) return null;
  const { number, createdAt, author, note, target, plan } = version;
  const { tippingCurves: _curves, ...shown } = run;
  const first = runs.find(({ id }) => id === run.firstRunId);
  return {
    version: { number, createdAt, author, note },
    measure: measureOf(target.definition),
    plan,
    ...shown,
    firstResult: first ? { cut: first.cut, summary: first.summary } : null,
  };
}

async function readReviewProgress(
  scope: ProjectScope,
  targetId: string,
  latest: Version | null,
  labels: ProjectLabels,
) {
  const rounds = await readRoundsOf(scope, targetId);
  const stateOf = (number: number) => ({ number, state: reviewIn(rounds, number).state });
  const last = rounds.at(-1);
  const requested = last && stateOf(last.version.number);
  const inForce = labels.targets[targetId]?.inForce ?? null;
  return {
    inForce,
    awaitsMe: last !== undefined && awaits(last, scope.actor.id),
    awaited: last?.approvers.flatMap(({ userId, user }) => (awaits(last, userId) ? user.name : [])) ?? [],
    needsLock: labels.isBlind && inForce === null,
    underReview: requested && requested.state !== "locked" ? requested : null,
    latest: latest && { ...stateOf(latest.number), label: labelsOf(labels, targetId, latest.number).label },
  };
}

/** Whether the last cut holds outcomes for this version, with no run stored or under way. */
async function isUnrun(scope: ProjectScope, version: Version | null, runs: Run[], cuts: Cut[]) {
  if (!version) return false;
  const pending = await readPendingRuns(scope, version, cuts);
  const underWay = pending.filter(({ state }) => state === "queued" || state === "running");
  return cutsAwaitingRun(version, cuts.slice(-1), [...runs, ...underWay]).length > 0;
}

async function readTargetProgress(scope: ProjectScope, target: Target, cuts: Cut[], labels: ProjectLabels) {
  const sources = await readSources(scope, target);
  const statuses = sources.map(({ standing }) => standing.status);
  const version = await readVersion(scope, target.id);
  const runs = version ? await readRuns(scope, version, cuts, labels) : [];
  const review = await readReviewProgress(scope, target.id, version, labels);
  const { inForce } = review;
  const plan =
    inForce === null || inForce === version?.number ? null : await readVersion(scope, target.id, inForce);
  const [leading, leadingRuns] = plan ? [plan, await readRuns(scope, plan, cuts, labels)] : [version, runs];
  const awaitsRun =
    inForce !== null && cuts.at(-1)?.sealed
      ? (await isUnrun(scope, leading, leadingRuns, cuts)) && ("plan" as const)
      : (await isUnrun(scope, version, runs, cuts)) && ("latest" as const);
  return {
    ...target,
    ...review,
    usableSources: statuses.filter((status) => status === "usable").length,
    excludedSources: statuses.filter((status) => status === "excluded").length,
    openSources: statuses.filter((status) => status !== "usable" && status !== "excluded").length,
    versions: version?.number ?? 0,
    versionIsOutdated: version !== null && isOutdated(version, target, sources),
    awaitsRun: awaitsRun || null,
    /** The result of the plan in force, which no later version displaces; without one, of the latest version. */
    headline: leading && headlineOf(leading, leadingRuns, cuts),
  };
}

export async function readProgress(scope: ProjectScope, projectTargets: Target[], labels: ProjectLabels) {
  const cuts = await readCuts(scope);
  const targets = [];
  for (const target of projectTargets) targets.push(await readTargetProgress(scope, target, cuts, labels));
  const step = nextStep(targets, cuts);
  const isMine =
    step.kind === "review"
      ? targets.some(({ id, awaitsMe }) => id === step.targetId && awaitsMe)
      : can(scope.role, step.permission);
  return {
    targets,
    cuts: cuts.map(({ id, name, kind, sealed, createdAt }) => ({ id, name, kind, sealed, createdAt })),
    nextStep: { ...step, isMine },
  };
}
