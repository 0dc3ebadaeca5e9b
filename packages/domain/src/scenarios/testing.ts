import type { Arm, CurrentData, EndpointKind } from "@priorwork/stats/schema";
import { applyPatch, type DraftFields, type Plan, type PlanContext } from "../plan";
import { addScenario, editScenario } from "./fields";
import { expectedArm } from "./hypothetical";
import { addStandardSet, compileVersion } from "./read-scenarios";

export const contextOf = (endpoint: EndpointKind, ...studies: Arm[]): PlanContext => ({
  measure: { endpoint, contrast: "difference", better: endpoint === "effect" ? "higher" : "lower", unit: "" },
  sources: studies.map((figures, index) => ({
    id: `s${index + 1}`,
    name: `Study ${index + 1}`,
    figures,
    decision: "borrow",
  })),
});

/** Synthetic. */
export const TRIALS: Record<EndpointKind, { context: PlanContext; current: CurrentData }> = {
  binary: {
    context: contextOf("binary", { events: 24, n: 120 }, { events: 50, n: 200 }),
    current: { control: { events: 18, n: 90 }, treatment: { events: 9, n: 92 } },
  },
  count: {
    context: contextOf("count", { events: 40, exposure: 130 }, { events: 90, exposure: 210 }),
    current: { control: { events: 30, exposure: 80 }, treatment: { events: 16, exposure: 82 } },
  },
  continuous: {
    context: contextOf("continuous", { mean: 10, sd: 4, n: 60 }, { mean: 12, sd: 7, n: 140 }),
    current: { control: { mean: 11, sd: 5, n: 40 }, treatment: { mean: 9, sd: 5, n: 41 } },
  },
  effect: {
    context: contextOf("effect", { estimate: 2, se: 0.6 }, { estimate: 3, se: 1.1 }),
    current: { effect: { estimate: 1.8, se: 1 } },
  },
  timeToEvent: {
    context: {
      ...contextOf("timeToEvent", expectedArm(120, 24, [0.07]), expectedArm(200, 30, [0.08, 0.05], [6])),
      measure: { endpoint: "timeToEvent", contrast: "ratio", better: "lower", unit: "months" },
    },
    current: { control: expectedArm(60, 24, [0.065]), treatment: expectedArm(120, 24, [0.045]) },
  },
};

export function withScenario(fields: DraftFields, id: string, overrides: DraftFields): DraftFields {
  return applyPatch(fields, { ...addScenario(fields, id, id), ...editScenario(id, overrides) });
}

export const withStandardSet = (fields: DraftFields, context: PlanContext): DraftFields =>
  applyPatch(fields, addStandardSet(fields, context));

export function planOf(fields: DraftFields, context: PlanContext): Plan {
  const { plan, problems } = compileVersion(fields, context);
  if (!plan) throw new Error(JSON.stringify(problems));
  return plan;
}

/** N(10, 0.25) and N(10, 100) in equal parts, against a threshold of 12. */
export const MIXTURE: DraftFields = {
  method: "pooled",
  robust: "yes",
  informativeWeight: "0.5",
  "vague.0.mean": "10",
  "vague.0.sd": "10",
  "success.0.bound": "12",
  "success.0.probability": "0.95",
};
