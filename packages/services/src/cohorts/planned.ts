// A column that is named only after a release is chosen with the outcomes in view, so everyone is told beforehand.
import { covariatesOf } from "@priorwork/domain/cohorts";
import { analysesOf } from "@priorwork/domain/scenarios";
import { readVersion } from "../analyses/read-versions";
import { readPassedColumns } from "../cuts/passed-baseline";
import { readLabels } from "../review/read-labels";
import { notPassed } from "../tasks/cohorts";
import type { ProjectScope } from "../use-case";

/** What the target's plan in force adjusts for or weights on, in any of its analyses. */
export async function readPlannedCovariates(scope: ProjectScope, targetId: string) {
  const number = (await readLabels(scope)).targets[targetId]?.inForce;
  const version = number ? await readVersion(scope, targetId, number) : null;
  return version ? covariatesOf(...analysesOf(version.plan).map(({ model }) => model)) : [];
}

/** Those of them that the cut's custodian has not passed on. It reads nothing that is sealed from the team. */
export async function readUnpassed(scope: ProjectScope, targetId: string, cutId: string): Promise<string[]> {
  const planned = await readPlannedCovariates(scope, targetId);
  if (planned.length === 0) return [];
  return notPassed(planned, (await readPassedColumns(scope, cutId))?.passed).map(({ column }) => column);
}
