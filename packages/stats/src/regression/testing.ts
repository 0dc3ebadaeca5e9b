import type { RegressionEndpoint } from "./types";

/** The analysis of the synthetic trials in the fixtures, with any of its fields replaced. */
export const analysisOf = (endpoint: RegressionEndpoint, regression: object = {}, rest: object = {}) => ({
  endpoint,
  regression: {
    outcome: "y",
    treatment: "arm",
    covariates: ["age", "male", "stage"],
    ...(endpoint === "count" && { exposure: "time" }),
    ...(endpoint === "timeToEvent" && { outcome: { column: "y", event: [1], nonEvent: [0] }, time: "time" }),
    ...regression,
  },
  borrowing: { method: "power", discount: 0.5 },
  ...(endpoint === "timeToEvent" && { cuts: [6, 14], landmark: 12 }),
  thresholds: [endpoint === "timeToEvent" ? 1 : 0],
  ...rest,
});
