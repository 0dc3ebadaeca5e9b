import { designOf, splitDesign } from "../../design/schema";
import type { Design } from "../../design/types";
import { Refusal } from "../../schema/refusal";
import { parseRegression } from "../schema";
import type { RegressionAnalysis } from "../types";

/** Checks the design of a trial that a regression will analyse, less the history's rows. Throws a `Refusal`. */
export function parseRegressionDesign(input: unknown): { analysis: RegressionAnalysis; design: Design } {
  const { analysis: request, fields } = splitDesign(input);
  const analysis = parseRegression(request);
  const { endpoint, regression, borrowing, contrast, thresholds, level, success, cuts, landmark } = analysis;
  const refusal = (path: string, message: string) => new Refusal([{ path, message }]);
  if (borrowing.method === "none")
    throw refusal(
      "borrowing.method",
      "Must borrow: a design with covariates draws its participants from the history.",
    );
  if (!regression.outcome) throw refusal("regression.outcome", "Must be a column's name; it is missing.");
  if (endpoint === "timeToEvent" && landmark === undefined)
    throw refusal("landmark", "Must be given: it is the time of the true control survival.");
  const typed = (covariates: typeof regression.covariates) =>
    covariates.map((covariate) => ({ type: "number" as const, ...covariate }));
  const { covariates, weighting } = regression;
  const design = designOf(
    {
      endpoint,
      historical: [],
      borrowing: { ...borrowing, initial: { family: "flat" } },
      regression: {
        ...regression,
        covariates: typed(covariates),
        weighting: weighting && { ...weighting, covariates: typed(weighting.covariates) },
      },
      variance: "estimated",
      contrast,
      thresholds,
      level,
      success,
      cuts,
    },
    fields,
  );
  return { analysis, design };
}
