export {
  type CohortAnalysis,
  cohortsTippingCurve,
  fitCohorts,
  resultWithoutBorrowing,
  weighCohorts,
} from "./cohorts";
export { FAMILIES, REGRESSION_LIMITS } from "./families";
export { fitRegression, weighHistory } from "./fit";
export { parseRegression } from "./schema";
export * from "./types";
export { type ColumnUse, columnUses } from "./uses";
export { evaluateRegressionDesign, regressionSimulator } from "./trials/simulator";
