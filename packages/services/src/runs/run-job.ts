import type { Transaction } from "@priorwork/db";
import type { Arm } from "@priorwork/stats/schema";
import type { VersionContent } from "../analyses/version-content";
import { enqueue } from "../jobs/enqueue";
import { planContextOf } from "../sources/read-sources";
import type { RunOrder } from "../tasks/run";
import { type ProjectScope, unpack } from "../use-case";
import { variantsOf } from "./variants";

export const runSlot = (runId: string) => `run:${runId}`;

/** Hands the worker all that the run depends on, taken from the version and never from the caller. */
export async function enqueueRun(
  { tx, projectId }: ProjectScope,
  runId: string,
  version: VersionContent,
  { current, barred }: Pick<RunOrder, "current" | "barred"> = {},
): Promise<void> {
  const variants = variantsOf(version);
  const known = await tx.derivedFigures.findMany({ where: { key: { in: variants.map(({ key }) => key) } } });
  for (const variant of variants) {
    const stored = known.find(({ key }) => key === variant.key);
    if (stored) variant.figures = unpack<Arm>(stored.content);
  }
  const needed = variants.flatMap(({ figures, tables }) => (figures ? [] : tables));
  const kept = await tx.storedFile.findMany({
    where: { id: { in: needed.map(({ id }) => id) }, purge: null },
    orderBy: { id: "asc" },
    select: { id: true, name: true, hash: true, size: true },
  });
  const files = kept.map((file) => ({
    ...file,
    choices: needed.find(({ id }) => id === file.id)?.choices ?? {},
  }));
  const { plan, target, sources } = version;
  const context = planContextOf(target, sources);
  await enqueue(tx, runSlot(runId), "run", {
    projectId,
    runId,
    plan,
    context,
    current,
    barred,
    variants,
    files,
  });
}

/** A purge costs a run that is under way only the scenarios that need the file. */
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
