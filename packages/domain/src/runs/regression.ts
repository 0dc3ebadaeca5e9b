import { Refusal, type Result, type TippingCurve } from "@priorwork/stats";
import { type CohortAnalysis, cohortsTippingCurve, type RegressionData } from "@priorwork/stats/regression";
import type { Measure, Scenario } from "../plan";
import type { Untraced } from "../scenarios";
import { failureOf } from "./failures";

export type Modelled = Pick<Scenario, "model" | "sourceIds" | "choices">;

/** The participants' rows for an analysis with covariates. Throws a `Refusal` that says why there are none. */
export type RowsFor = (analysis: Modelled) => RegressionData;

export const refuse = (message: string): never => {
  throw new Refusal([{ path: "", message }]);
};

const onServerOnly: RowsFor = () =>
  refuse(
    "A model with covariates needs participants' rows, so the server computes it when a saved version is run.",
  );

/** Nothing for an analysis without covariates. */
export function cohortAnalysis(
  analysis: Modelled,
  { endpoint }: Measure,
  rowsFor = onServerOnly,
): CohortAnalysis | undefined {
  const { model } = analysis;
  const { regression } = model;
  if (!regression || endpoint === "effect") return undefined;
  return { endpoint, model: { ...model, regression }, data: rowsFor(analysis) };
}

/** Why a sampled fit's figures must not be relied on, if it failed a check. */
export const whyUnconverged = ({ warnings }: Pick<Result, "warnings">): string | undefined =>
  warnings.find(({ code }) => code === "notConverged")?.message;

const BY_SCENARIOS =
  "With covariates, each value is a sampled fit of its own. Add scenarios with other precisions.";

export type Traced = (TippingCurve & Pick<Untraced, "vary">) | Untraced;

export function traceRegression(analysis: CohortAnalysis): Traced[] {
  const { borrowing, success } = analysis.model;
  if (!success || borrowing.method === "none") return [];
  if (borrowing.method !== "power") return [{ vary: "precision", reason: BY_SCENARIOS }];
  try {
    return [{ ...cohortsTippingCurve(analysis), vary: "discount" }];
  } catch (error) {
    return [{ vary: "discount", reason: failureOf(error) }];
  }
}
