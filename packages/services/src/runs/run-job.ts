import type { Transaction } from "@priorwork/db";
import type { Arm } from "@priorwork/stats/schema";
import type { VersionContent } from "../analyses/version-content";
import { readPlannedWeights } from "../cohorts/blind-weights";
import { keptFiles } from "../cohorts/read-rows";
import { designHistory } from "../cohorts/recipes";
import { enqueue } from "../jobs/enqueue";
import { planContextOf } from "../sources/read-sources";
import { tablesOf } from "../tasks/cohorts";
import type { RunOrder } from "../tasks/run";
import { type ProjectScope, unpack } from "../use-case";
import { variantsOf } from "./variants";

export const runSlot = (runId: string) => `run:${runId}`;

/** Hands the worker all that the run depends on, taken from the version and never from the caller. */
export async function enqueueRun(
  scope: ProjectScope,
  runId: string,
  version: VersionContent,
  { current, barred, cohorts }: Pick<RunOrder, "current" | "barred" | "cohorts"> = {},
): Promise<void> {
  const { tx, projectId } = scope;
  const variants = variantsOf(version);
  const known = await tx.derivedFigures.findMany({ where: { key: { in: variants.map(({ key }) => key) } } });
  for (const variant of variants) {
    const stored = known.find(({ key }) => key === variant.key);
    if (stored) variant.figures = unpack<Arm>(stored.content);
  }
  const needed = variants.flatMap(({ figures, tables }) => (figures ? [] : tables));
  const { plan, target, sources } = version;
  const context = planContextOf(target, sources);
  const weights = current
    ? undefined
    : await readPlannedWeights(scope, { analysis: plan, measure: context.measure, sources });
  const history = designHistory(plan, sources);
  const rows = cohorts ?? weights?.order ?? { sources: {} };
  const files = await keptFiles(tx, [...needed, ...tablesOf(rows), ...tablesOf({ sources: history ?? {} })]);
  await enqueue(tx, runSlot(runId), "run", {
    projectId,
    runId,
    plan,
    context,
    current,
    barred,
    variants,
    cohorts,
    history,
    weights,
    files,
  });
}

/** A purge costs a run that is under way only the analyses that need the file. */
export async function restartRunsWithout(tx: Transaction, fileId: string): Promise<void> {
  const jobs = await tx.job.findMany({
    where: { kind: "run", fileIds: { has: fileId } },
    select: { slot: true, input: true },
  });
  for (const { slot, input } of jobs) {
    const order = unpack<RunOrder>(input);
    await enqueue(tx, slot, "run", { ...order, files: order.files.filter(({ id }) => id !== fileId) });
  }
}
