import type { Model } from "../schema/types";
import type { RegressionSpec } from "./report-types";
import type { RegressionEndpoint } from "./types";

/** The names under which a model's rows hold their outcome, arm and time. An event and the treatment are 1. */
export const REGRESSION_COLUMNS = {
  outcome: "Outcome",
  treatment: "Treatment",
  time: "Follow-up time",
} as const;

/** A model with covariates as the analysis that `fitRegression` takes. */
export function toRegressionRequest(endpoint: RegressionEndpoint, model: Model, spec: RegressionSpec) {
  const { borrowing, contrast, thresholds, level, success, cuts, landmarks, effectPrior } = model;
  const { outcome, treatment, time } = REGRESSION_COLUMNS;
  const isTimed = endpoint === "timeToEvent";
  return {
    endpoint,
    regression: {
      ...spec,
      outcome: isTimed ? { column: outcome, event: [1], nonEvent: [0] } : outcome,
      treatment,
      ...(isTimed && { time }),
      ...(endpoint === "count" && { exposure: time }),
    },
    borrowing: {
      method: borrowing.method,
      ...(borrowing.method === "power" && { discount: borrowing.discount }),
      ...(borrowing.method === "commensurate" && { precision: borrowing.precision }),
    },
    ...(isTimed && { cuts, landmark: landmarks?.[0], effectPrior }),
    contrast,
    thresholds,
    level,
    success,
  };
}
