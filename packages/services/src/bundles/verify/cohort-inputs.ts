// A model with covariates is computed again from participants' files, which a bundle may lack.
import { countOf } from "@priorwork/data/steps";
import type { Plan } from "@priorwork/domain/plan";
import type { ComputedRun, Modelled } from "@priorwork/domain/runs";
import type { VersionContent } from "../../analyses/version-content";
import { cohortOrder, type CutRows, designHistory, hasRegression } from "../../cohorts/recipes";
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
 * The plan and its stored run, less the scenarios and the design that cannot be computed again, which are counted in
 * `unchecked`, and with the rows that the rest needs. Nothing if the primary analysis cannot be.
 */
export function withCohorts(
  evidence: Evidence,
  version: VersionContent,
  run: ComputedRun,
  cut?: Omit<CutRows, "sealed">,
) {
  const { sources } = version;
  const lacks = (reading: Parameters<typeof tablesOf>[0]) =>
    included(evidence, tablesOf(reading)).length < tablesOf(reading).length;
  // The weights of a run on no cut are from a file that was sealed then.
  const { weights, design, ...rest } = run;
  const history = designHistory(version.plan, sources);
  const lacksDesign = history !== undefined && lacks({ sources: history });
  const plan = lacksDesign ? { ...version.plan, design: undefined } : version.plan;
  const stored = { ...rest, ...(design && !lacksDesign && { design }) };

  const orderFor = (analyses: Modelled[]) =>
    cut && analyses.some(hasRegression)
      ? cohortOrder(analyses, sources, { ...cut, sealed: false, passed: stored.passed })
      : undefined;
  const lacksFiles = (analysis: Modelled) => lacks(orderFor([analysis]) ?? { sources: {} });
  if (lacksFiles(plan)) return undefined;
  // A scenario can have failed for what held then: a purged file, or a column not yet passed on.
  const hasFailed = (id: string) =>
    stored.summary.outcomes.some((outcome) => outcome.id === id && outcome.status === "failed");
  const ids = plan.scenarios
    .filter((each) => lacksFiles(each) || (hasRegression(each) && hasFailed(each.id)))
    .map(({ id }) => id);
  const cohorts = orderFor([plan, ...plan.scenarios]);
  const tables = [cohorts ?? { sources: {} }, { sources: history ?? {} }].flatMap(tablesOf);
  return {
    ...without(ids, plan, stored),
    rows: { cohorts, history },
    files: included(evidence, tables),
    unchecked: ids.length + Number(lacksDesign) + Number(weights !== undefined),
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
        `Taken as stored, for want of participants' rows: ${countOf(parts, "part")} of other results: scenarios or designs with covariates, or weights computed under the seal.`,
      ]
    : []),
];
