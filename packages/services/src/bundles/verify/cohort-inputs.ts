// A model with covariates is computed again from participants' files, which a bundle may lack.
import { countOf } from "@priorwork/data/steps";
import type { Plan } from "@priorwork/domain/plan";
import type { ComputedRun, Modelled } from "@priorwork/domain/runs";
import type { VersionContent } from "../../analyses/version-content";
import { cohortOrder, type CutRows, hasRegression } from "../../cohorts/recipes";
import { tablesOf } from "../../tasks/cohorts";
import { included } from "./check-steps";
import type { Evidence } from "./evidence";

function without(ids: string[], plan: Plan, stored: ComputedRun) {
  const isKept = ({ id }: { id: string }) => !ids.includes(id);
  return {
    plan: { ...plan, scenarios: plan.scenarios.filter(isKept) },
    stored: {
      ...stored,
      results: Object.fromEntries(Object.entries(stored.results).filter(([id]) => isKept({ id }))),
      summary: { ...stored.summary, outcomes: stored.summary.outcomes.filter(isKept) },
    },
  };
}

/**
 * The plan and its stored run, less the scenarios that cannot be computed again, which are counted in `unchecked`.
 * Nothing if the primary analysis cannot be.
 */
export function withCohorts(
  evidence: Evidence,
  { plan, sources }: VersionContent,
  run: ComputedRun,
  cut?: Omit<CutRows, "sealed">,
) {
  // The weights of a run on no cut are from a file that was sealed then.
  const { weights, ...stored } = run;
  const analyses = [plan, ...plan.scenarios];
  if (!cut || !analyses.some(hasRegression))
    return { plan, stored, cohorts: undefined, files: [], unchecked: weights ? 1 : 0 };
  const orderFor = (wanted: Modelled[]) =>
    cohortOrder(wanted, sources, { ...cut, sealed: false, passed: stored.passed });
  const lacksFiles = (analysis: Modelled) => {
    const tables = hasRegression(analysis) ? tablesOf(orderFor([analysis])) : [];
    return included(evidence, tables).length < tables.length;
  };
  if (lacksFiles(plan)) return undefined;
  // A scenario can have failed for what held then: a purged file, or a column not yet passed on.
  const hasFailed = (id: string) =>
    stored.summary.outcomes.some((outcome) => outcome.id === id && outcome.status === "failed");
  const ids = plan.scenarios
    .filter((each) => lacksFiles(each) || (hasRegression(each) && hasFailed(each.id)))
    .map(({ id }) => id);
  const cohorts = orderFor(analyses);
  return {
    ...without(ids, plan, stored),
    cohorts,
    files: included(evidence, tablesOf(cohorts)),
    unchecked: ids.length,
  };
}

export const notesOnRows = (results: number, parts: number): string[] => [
  ...(results > 0
    ? [
        `Not computed again, since the participants' files are not included: ${countOf(results, "result")} with covariates. Only the hashes are checked.`,
      ]
    : []),
  ...(parts > 0
    ? [
        `Taken as stored, for want of participants' rows: ${countOf(parts, "scenario")} with covariates, or weights that were computed under the seal.`,
      ]
    : []),
];
