import type { ContrastName, MethodName } from "../schema/types";
import type { RegressionAnalysis, RegressionEndpoint } from "./types";

export const REGRESSION_LIMITS = {
  /** Rows of all the cohorts together. */
  rows: 50_000,
  /** Numeric covariates, and levels of categorical ones less their references. */
  terms: 40,
  cuts: 19,
  studies: 20,
  effectiveDraws: { least: 1000, most: 100_000 },
  /** Participants times effective draws. */
  work: 250_000_000,
} as const;

/** A regression is a model of its own, which has these ways to borrow and refuses any other. */
export const REGRESSION_METHODS = ["none", "power", "commensurate"] as const satisfies MethodName[];

export const suitsRegression = (method: MethodName): boolean =>
  REGRESSION_METHODS.some((name) => name === method);

type Family = {
  /** Of the marginal effect. The first is the default. */
  contrasts: [ContrastName, ...ContrastName[]];
  /** The one that the treatment's coefficient gives. */
  conditional: ContrastName;
  target: RegressionAnalysis["regression"]["target"];
};

export const FAMILIES: Record<RegressionEndpoint, Family> = {
  binary: { contrasts: ["difference", "ratio", "oddsRatio"], conditional: "oddsRatio", target: "marginal" },
  continuous: { contrasts: ["difference"], conditional: "difference", target: "marginal" },
  count: { contrasts: ["difference", "ratio"], conditional: "ratio", target: "marginal" },
  timeToEvent: { contrasts: ["ratio", "difference"], conditional: "ratio", target: "conditional" },
};
