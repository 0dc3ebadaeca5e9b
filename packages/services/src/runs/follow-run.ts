import { inRun } from "@priorwork/domain/records";
import { readVersion } from "../analyses/read-versions";
import { readCuts } from "../cuts/read-cuts";
import { doneOn } from "../cuts/sealed-work";
import { clearSlot } from "../jobs/enqueue";
import { readLabels } from "../review/read-labels";
import { command, conflict, found, member, type ProjectScope, query, unchanged } from "../use-case";
import { onReadable, readRunProgress } from "./read-runs";
import { runInEvent, startRun } from "./request-run";
import { runSlot } from "./run-job";

/** To anyone but a custodian, a run on a sealed cut does not exist. */
async function findRequest(scope: ProjectScope, id: string) {
  const { tx, projectId } = scope;
  const [request] = await onReadable(await readCuts(scope), (readable) =>
    tx.runRequest.findMany({
      where: { id, version: { analysis: { target: { projectId } } }, ...readable },
      include: { run: { select: { id: true } }, version: { select: { targetId: true, number: true } } },
    }),
  );
  return found(request, "run");
}

const versionOf = async (scope: ProjectScope, { targetId, number }: { targetId: string; number: number }) =>
  found(await readVersion(scope, targetId, number), "version");

export const getRunStatus = query({
  input: inRun,
  allow: member("read"),
  async run(scope, { runId }) {
    const { run } = await findRequest(scope, runId);
    return run ? { state: "done" as const, progress: 1, message: null } : readRunProgress(scope.tx, runId);
  },
});

/** A run that has ended, in whatever way, stays as it is. */
export const cancelRun = command({
  input: inRun,
  allow: member("runVersion"),
  async run(scope, { runId }) {
    const { version, cut } = await findRequest(scope, runId);
    const { state } = await readRunProgress(scope.tx, runId);
    if (state !== "queued" && state !== "running") return unchanged(undefined);
    // Or a correction could follow, and the plan's first result would never exist.
    if (
      cut &&
      !cut.sealed &&
      (await readLabels(scope)).targets[version.targetId]?.inForce === version.number
    ) {
      throw conflict("This is the plan in force, so its run on these outcomes cannot be cancelled.");
    }
    await clearSlot(scope.tx, runSlot(runId));
    return doneOn(scope, cut, undefined, {
      type: "run.cancelled",
      ...runInEvent(await versionOf(scope, version), runId, cut),
    });
  },
});

export const restartRun = command({
  input: inRun,
  allow: member("runVersion"),
  async run(scope, { runId }) {
    const request = await findRequest(scope, runId);
    const { cut } = request;
    if (cut?.superseded)
      throw conflict(`“${cut.name}” has been corrected since. Run the version on it as it is now.`);
    return startRun(scope, await versionOf(scope, request.version), cut?.id);
  },
});
