import type { Arm, CurrentData } from "@priorwork/stats/schema";
import type { DraftFields, PlanContext } from "../plan";
import { measureOf, type TargetDefinition } from "../records";
import { computeRun } from "../runs";
import { compileVersion } from "../scenarios";
import { columnKey } from "./choice";
import type { Column } from "./column";

export const EFFECT: TargetDefinition = {
  name: "Score",
  population: "Adults",
  treatment: "",
  outcome: "Change in score",
  coding: "",
  timeOrigin: "",
  cutoff: "Week 12",
  intercurrentEvents: "",
  analysisSet: "",
  missingOutcomes: "Left out",
  lostBeforeCutoff: "Left out",
  endpoint: "effect",
  contrast: "difference",
  better: "higher",
  unit: "points",
};

export type Sketch = {
  fields?: DraftFields;
  /** By id, which is also the name. */
  sources: Record<string, Arm>;
  current?: CurrentData;
  target?: Partial<TargetDefinition>;
  cut?: string;
};

/** A version as the server would save and run it. */
export function columnOf(
  version: number,
  { fields = {}, sources, current, cut = "Final", ...sketch }: Sketch,
): Column {
  const target = { ...EFFECT, ...sketch.target };
  const context: PlanContext = {
    measure: measureOf(target),
    sources: Object.entries(sources).map(([id, figures]) => ({ id, name: id, figures, decision: "borrow" })),
  };
  const { plan, problems } = compileVersion(fields, context);
  if (!plan) throw new Error(problems.map(({ field, message }) => `${field}: ${message}`).join(" "));
  return {
    key: columnKey(version, cut),
    version,
    cut: current ? { id: cut, name: cut, sealed: false, revision: 1, superseded: false } : null,
    current: current ?? null,
    target,
    plan,
    context,
    run: { id: `run ${version}`, summary: computeRun({ plan, context, current }).summary },
  };
}
