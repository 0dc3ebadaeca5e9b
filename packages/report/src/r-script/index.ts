import {
  type AnalysisInput,
  parseAnalysis,
  parseRegression,
  type Result,
  toRegressionRequest,
} from "@priorwork/stats/schema";
import { byInterval } from "@priorwork/stats/survival";
import { oneParameterScript } from "./one-parameter";
import { regressionScript } from "./regression";
import { survivalScript } from "./survival";

export { dataFiles, zipWithData } from "./data-files";
export { regressionScript };

/** The figures that a script checks. */
export type Checked = Pick<Result, "prior" | "control" | "treatment" | "effect" | "decision" | "regression">;

/** An R script that fits the analysis again, with no code of Priorwork's, and prints its figures beside `figures`. */
export function rScript(input: AnalysisInput, figures: Checked, heading: string): string {
  const { regression, ...summaries } = input;
  const analysis = parseAnalysis(summaries);
  const { endpoint, historical } = analysis;
  if (regression && endpoint !== "effect") {
    const request = parseRegression(toRegressionRequest(endpoint, analysis, regression));
    return regressionScript(request, historical.length, figures.regression ?? figures, heading);
  }
  return endpoint === "timeToEvent"
    ? survivalScript(byInterval(analysis), figures, heading)
    : oneParameterScript({ ...analysis, endpoint }, figures, heading);
}
