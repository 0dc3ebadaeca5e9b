import type { DesignOutcome } from "@priorwork/domain/design";
import type { ProjectLabels } from "@priorwork/domain/labels";
import type { Plan } from "@priorwork/domain/plan";
import { readCuts, readCutStates } from "../cuts/read-cuts";
import type { ProjectScope } from "../use-case";
import { readRuns } from "./read-runs";

type Designed = Parameters<typeof readRuns>[1] & { plan: Plan };

/** A version's design figures, or why it has none, once it has run. They rest on no outcomes, so any open run serves. */
export async function readStoredDesign(
  scope: ProjectScope,
  version: Designed,
  labels: ProjectLabels,
): Promise<DesignOutcome | undefined> {
  if (!version.plan.design) return undefined;
  const [alone] = await readRuns(scope, version, [], labels);
  if (alone) return alone.design;
  for (const { id, sealed } of await readCutStates(scope)) {
    const [run] = sealed ? [] : await readRuns(scope, version, await readCuts(scope, id), labels);
    if (run) return run.design;
  }
  return undefined;
}
