import { cutKey, cutName, departureOf } from "@priorwork/domain/compare";
import { labelsOf, type ProjectLabels } from "@priorwork/domain/labels";
import { NO_BORROWING_ID, PRIMARY_ID, scenarioTable } from "@priorwork/domain/scenarios";
import { inPercent } from "@priorwork/domain/wording";
import { readVersions, type Version } from "../analyses/read-versions";
import type { Cut } from "../cuts/read-cuts";
import { readLabels } from "../review/read-labels";
import { readRoundsOf, reviewIn } from "../review/read-rounds";
import { readRunSummaries } from "../runs/read-runs";
import { planContextOf } from "../sources/plan-context";
import { found, type ProjectScope } from "../use-case";
import { leadingRun } from "./read-progress";

type Run = Awaited<ReturnType<typeof readRunSummaries>>[number];

function metIn(run: Run | undefined) {
  const [primary] = run?.summary.outcomes ?? [];
  return primary?.status === "done" ? primary.figures.decision?.met : undefined;
}

/** The plan in force, unless a withdrawn approval or a declared date has made it post hoc too. */
export function soundPlanOf(labels: ProjectLabels, targetId: string): number | null {
  const inForce = labels.targets[targetId]?.inForce ?? null;
  return inForce && labelsOf(labels, targetId, inForce).label.kind !== "postHoc" ? inForce : null;
}

/** A target's post hoc versions, oldest first. One from before `since` counts once it is run on outcomes or approved. */
export async function listPostHoc(scope: ProjectScope, targetId: string, cuts: Cut[], since: Date) {
  const labels = await readLabels(scope);
  const inForce = soundPlanOf(labels, targetId);
  const saved = await scope.tx.version.findMany({
    where: { targetId },
    orderBy: { number: "asc" },
    select: { id: true, number: true, createdAt: true },
  });
  const plan = saved.find(({ number }) => number === inForce);
  const postHoc = saved.filter(({ number }) => labelsOf(labels, targetId, number).label.kind === "postHoc");
  const ids = [...postHoc, ...(plan ? [plan] : [])].map(({ id }) => id);
  const runs = postHoc.length > 0 ? (await readRunSummaries(scope, ids, cuts)).filter(({ cut }) => cut) : [];
  const runsOf = (id?: string) => runs.filter(({ versionId }) => versionId === id);
  const planRuns = runsOf(plan?.id);
  const latest = leadingRun(runs, cuts);
  const rounds = await readRoundsOf(scope, targetId);

  return postHoc.flatMap(({ id, number, createdAt: at }) => {
    const run = leadingRun(runsOf(id), cuts);
    if (at < since && !run && reviewIn(rounds, number).state !== "locked") return [];
    const planRun = planRuns.find(({ cutRevisionId }) => cutRevisionId === run?.cutRevisionId);
    const base = inForce ?? (number > 1 ? number - 1 : null);
    const isEarlier = run && (run.cut?.superseded || run.cutRevisionId !== latest?.cutRevisionId);
    const verdicts = { number, met: metIn(run), planMet: metIn(planRun), isEarlier };
    return {
      ...verdicts,
      targetId,
      at,
      base,
      isBasePlan: base !== null && base === inForce,
      run,
      savedBlind: at < since,
    };
  });
}

export type PostHoc = Awaited<ReturnType<typeof listPostHoc>>[number];

const withContext = (version: Version) => ({
  ...version,
  context: planContextOf(version.target, version.sources),
});

function resultOf({ plan, context }: ReturnType<typeof withContext>, { id, cut, summary }: Run) {
  const { scale, rows } = scenarioTable(plan, summary, inPercent(context.measure));
  const [primary, noBorrowing] = [PRIMARY_ID, NO_BORROWING_ID].map((key) =>
    rows.find((row) => row.id === key),
  );
  return { runId: id, cutKey: cutKey(cut), cutName: cutName(cut), scale, primary, noBorrowing };
}

/** For each of these versions of one target: what it changes, why, who approved it, and what came of it. */
export async function describePostHoc(scope: ProjectScope, targetId: string, listed: PostHoc[]) {
  if (listed.length === 0) return [];
  const numbers = listed.flatMap(({ number, base }) => (base ? [number, base] : number));
  const versions = (await readVersions(scope, targetId, numbers)).map(withContext);
  const labels = await readLabels(scope);
  const rounds = await readRoundsOf(scope, targetId);
  return listed.map(({ run, ...entry }) => {
    const [own, base] = [entry.number, entry.base].map((wanted) =>
      versions.find(({ number }) => number === wanted),
    );
    const version = found(own, "version");
    const { round, state } = reviewIn(rounds, entry.number);
    const { rationales = [], changes = [], lesserChanges = [] } = base ? departureOf(base, version) : {};
    return {
      ...entry,
      by: version.author,
      label: labelsOf(labels, targetId, entry.number, run?.cut).label,
      changes,
      lesserChanges,
      reasons: [...new Set([version.note, round?.reason ?? "", ...rationales])].filter(Boolean),
      review: round ? { state, approvers: round.approvers.map(({ user }) => user.name) } : null,
      result: run ? resultOf(version, run) : null,
    };
  });
}
