import type { AnalysisInput, Arm, CurrentData } from "@priorwork/stats/schema";
import { type Plan, type PlanContext, type Scenario, toAnalysis } from "../plan";
import { PRIMARY_ID } from "./fields";
import { PRIMARY_NAME } from "./read-scenarios";

/** The primary analysis as the first of the plan's scenarios. */
export function analysesOf({ model, sourceIds, scenarios }: Plan): [Scenario, ...Scenario[]] {
  return [{ id: PRIMARY_ID, name: PRIMARY_NAME, rationale: "", model, sourceIds }, ...scenarios];
}

/** The analysis file for a scenario. `derived` must hold the figures of each source whose choices it changes. */
export function scenarioAnalysis(
  scenario: Pick<Scenario, "model" | "sourceIds" | "choices">,
  context: PlanContext,
  current?: CurrentData | null,
  derived: Record<string, Arm> = {},
): AnalysisInput {
  const missing = scenario.choices?.find(({ sourceId }) => !derived[sourceId]);
  if (missing) throw new Error(`The scenario needs figures from the file of source ${missing.sourceId}.`);
  const sources = context.sources.map((source) => ({
    ...source,
    figures: derived[source.id] ?? source.figures,
  }));
  return toAnalysis(scenario, { ...context, sources }, current ?? undefined);
}
