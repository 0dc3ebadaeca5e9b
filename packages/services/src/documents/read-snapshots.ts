import { reasonOf } from "@priorwork/domain/runs";
import { scenarioAnalysis } from "@priorwork/domain/scenarios";
import type { OnCut, PlanSnapshot, ReportSnapshot, Run } from "@priorwork/report/documents";
import { fit, type Result } from "@priorwork/stats";
import { type Cut, outcomesFor } from "../cuts/read-cuts";
import { countTries } from "../cuts/tries";
import { readSignatures } from "../review/signatures";
import { readStoredDesign } from "../runs/read-design";
import { readRuns, readRunsOf } from "../runs/read-runs";
import type { ProjectScope } from "../use-case";
import { asRecorded, type StoredVersion, type Versions } from "./read-versions";

const readTrial = ({ tx, projectId }: ProjectScope) =>
  tx.project.findUniqueOrThrow({
    where: { id: projectId },
    select: {
      name: true,
      description: true,
      registryNumber: true,
      masking: true,
      firstEnrolment: true,
      databaseLock: true,
    },
  });

/** A version that was saved on a data cut has no stored run of its prior alone. */
function fitPrior({ number, plan, context }: StoredVersion): Result | string {
  try {
    return fit(scenarioAnalysis(plan, context), { curves: true });
  } catch (error) {
    return `The prior of version ${number} cannot be computed. ${reasonOf(error)}`;
  }
}

/** The same for every member, or why there is none yet. */
export async function readPlanSnapshot(
  scope: ProjectScope,
  versions: Versions,
  number: number,
): Promise<PlanSnapshot | string> {
  const version = await versions.version(number);
  const [alone] = await readRuns(scope, version, [], versions.labels);
  const design = await readStoredDesign(scope, version, versions.labels);
  if (version.plan.design && !design) return `The design of version ${number} has not been computed yet.`;
  const prior = alone?.result ?? fitPrior(version);
  if (typeof prior === "string") return prior;
  return {
    trial: await readTrial(scope),
    version,
    prior,
    design,
    weights: alone?.weights,
    amendments: await versions.amendmentsUpTo(number),
  };
}

type StoredRun = Run & { id: string };

/** In a few queries, however many versions were run on the cut. */
async function readOnCut(scope: ProjectScope, numbers: number[], cut: Cut, versions: Versions) {
  await versions.readAll(numbers);
  const pinned = await Promise.all(numbers.map(versions.version));
  const all = await readRunsOf(scope, pinned, [cut], versions.labels);
  const signed = await readSignatures(scope, {
    runId: { in: all.flatMap(({ runs }) => runs.map(({ id }) => id)) },
  });
  return all.map(({ version, runs: stored }) => {
    const runs = stored.flatMap(({ cut: of, current, createdAt, ...run }): StoredRun | [] => {
      if (!of || !current) return [];
      const signatures = asRecorded(signed.filter(({ runId }) => runId === run.id));
      return { ...run, current, revision: of.revision, createdAt: createdAt.toISOString(), signatures };
    });
    const onCut = { version, runs, obstacle: outcomesFor(cut, version.target).reason } satisfies OnCut;
    return { ...onCut, prior: stored.find((run) => !run.cut)?.result };
  });
}

/** `cut` comes from `readCuts`, and is readable. */
export async function readReportSnapshot(scope: ProjectScope, versions: Versions, number: number, cut: Cut) {
  const { inForce, labels } = versions;
  const targetId = (await versions.version(number)).target.id;
  const wasRun = await scope.tx.version.findMany({
    where: { targetId, runs: { some: { cutRevisionId: { in: cut.revisions.map(({ id }) => id) } } } },
    select: { number: true },
  });
  const leading = inForce ?? number;
  const numbers = new Set([number, leading, ...wasRun.map((version) => version.number)]);
  const onCut = await readOnCut(
    scope,
    [...numbers].toSorted((a, b) => a - b),
    cut,
    versions,
  );
  const prior =
    onCut.find(({ version }) => version.number === leading)?.prior ??
    fitPrior(await versions.version(leading));
  if (typeof prior === "string") return prior;
  const revisions = cut.revisions.map(({ outcomes, createdAt, ...revision }) => ({
    ...revision,
    createdAt: createdAt.toISOString(),
    current: outcomes[targetId]?.current,
    records: outcomes[targetId]?.records,
  }));
  return {
    trial: await readTrial(scope),
    cut: { name: cut.name, sealed: cut.sealed, revisions },
    number,
    inForce,
    prior,
    versions: onCut,
    amendments: await versions.amendmentsUpTo(leading),
    timeline: labels.timeline.filter((entry) => (entry.targetId ?? targetId) === targetId),
    // An open report is the same for a custodian, so that neither it nor its hash tells of work under a seal.
    tries: await countTries(cut.sealed ? scope : { ...scope, role: "viewer" }, targetId),
  } satisfies ReportSnapshot;
}
