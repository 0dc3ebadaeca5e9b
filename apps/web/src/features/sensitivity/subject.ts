import type { VersionLabels } from "@priorwork/domain/labels";
import type { Plan, PlanContext } from "@priorwork/domain/plan";
import type { RunSummary, ScenarioRow } from "@priorwork/domain/scenarios";
import type { CurrentData, Result, TippingCurve } from "@priorwork/stats/schema";
import type { Tone } from "@/ui/status";

/** A badge that says what kind of figures these are. */
export type Mark = { text: string; tone?: Tone };

/** A plan on some data. `caption` says which, and goes on every chart. */
export type Subject = {
  plan: Plan;
  context: PlanContext;
  current?: CurrentData;
  caption: string;
  marks: Mark[];
  /** A draft's scenarios that cannot be computed as they stand. */
  unready?: ScenarioRow[];
  /** Of a saved version. The draft has none, and says what it is in `marks`. */
  labels?: VersionLabels;
};

export type Figures = { result: Result; summary: RunSummary; curves: TippingCurve[] };

/** Without a `cut`, any outcomes are hypothetical. */
export function dataMarks(
  cut?: { name: string; sealed: boolean; superseded?: boolean },
  current?: CurrentData,
): Mark[] {
  if (!cut) return [{ text: current ? "Hypothetical outcomes" : "Prior only", tone: "warning" }];
  const marks: Mark[] = [{ text: `Data cut: ${cut.name}` }];
  if (cut.sealed) marks.push({ text: "Sealed: custodians only", tone: "accent" });
  if (cut.superseded) marks.push({ text: "The cut has been corrected since", tone: "warning" });
  return marks;
}
