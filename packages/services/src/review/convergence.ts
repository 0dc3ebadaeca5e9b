// A sampled fit that fails its checks cannot be signed: not its version, its result or its report.
import type { Blocker } from "@priorwork/domain/review";
import { whyUnconverged } from "@priorwork/domain/runs";
import type { RunSummary } from "@priorwork/domain/scenarios";
import type { VersionContent } from "../analyses/version-content";
import { readCutStates } from "../cuts/read-cuts";
import { readRunProgress } from "../runs/read-runs";
import { type ProjectScope, unpack } from "../use-case";

/** A scenario that fails its checks has no figures, so only the primary analysis can stand in the way. */
function hasFailed({ summary }: { summary: string }): boolean {
  const [primary] = unpack<RunSummary>(summary).outcomes;
  return primary?.status === "done" && whyUnconverged(primary.figures) !== undefined;
}

const REMEDY = "Save a version with fewer covariates, levels or intervals, or with narrower priors.";

export const whyUnsignable = (run: { summary: string }): string | null =>
  hasFailed(run) ? `This sampled fit failed its convergence checks, so it cannot be signed. ${REMEDY}` : null;

/** For a run that the caller has found to be open. */
export async function whyRunUnsignable({ tx }: ProjectScope, id: string): Promise<string | null> {
  return whyUnsignable(await tx.run.findUniqueOrThrow({ where: { id }, select: { summary: true } }));
}

/** On the latest outcomes of each cut that is not sealed. How a run on a sealed one ended must not show. */
export async function convergenceFaults(
  scope: ProjectScope,
  { id: versionId, plan }: VersionContent & { id: string },
): Promise<Blocker[]> {
  const { tx } = scope;
  const faults: Blocker[] = [];
  for (const { id: cutId, name, sealed } of plan.model.regression ? await readCutStates(scope) : []) {
    const revision =
      !sealed &&
      (await tx.cutRevision.findFirst({
        where: { cutId },
        orderBy: { number: "desc" },
        select: { id: true },
      }));
    const select = { id: true, run: { select: { summary: true } } };
    const request =
      revision &&
      (await tx.runRequest.findFirst({ where: { versionId, cutRevisionId: revision.id }, select }));
    if (!request) continue;
    if (request.run && hasFailed(request.run)) {
      faults.push({
        kind: "convergence",
        message: `The sampled fit on “${name}” failed its convergence checks. ${REMEDY}`,
      });
    } else if (
      !request.run &&
      ["queued", "running"].includes((await readRunProgress(tx, request.id)).state)
    ) {
      faults.push({
        kind: "convergence",
        message: `The sampled fit on “${name}” is still running, so its checks are not yet known.`,
      });
    }
  }
  return faults;
}
