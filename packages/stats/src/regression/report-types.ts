// A regression as a part of an ordinary model and result.
import type {
  Covariate,
  RegressionAnalysis,
  RegressionInference,
  RegressionResult,
  RowAccount,
  Trim,
  Weighting,
} from "./types";

/** `column` is the name of a characteristic, which each file holds in a column of its own. */
export type PlannedCovariate = Covariate & { type: "number" | "category" };

/** What a model with covariates adds. Its outcome, times and arms come with the rows. */
export type RegressionSpec = Pick<
  RegressionAnalysis["regression"],
  "historicalArms" | "whenMissing" | "target" | "interceptSd" | "coefficientSd" | "effectiveDraws"
> & { covariates: PlannedCovariate[]; weighting?: { covariates: PlannedCovariate[]; trim: Trim } };

export type RowCounts = Omit<RowAccount, "incompleteLines">;

/** Nothing in it is of one participant. */
export type WeightingSummary = Omit<Weighting, "studies"> & {
  /** In the order of the sources: the controls, those trimmed, and the sum of their weights before any discount. */
  studies: { controls: number; trimmed: number; total: number }[];
};

/** The result's own `effect`, `decision`, `control` and `treatment` are here again, with their Monte Carlo errors. */
export type RegressionReport = RegressionInference &
  Pick<RegressionResult, "converged" | "priors" | "borrowing" | "conflict" | "noBorrowing" | "survival"> & {
    /** The prior of the treatment's coefficient, in the link's units. */
    effectPrior: NonNullable<RegressionAnalysis["effectPrior"]>;
    rows: { current: RowCounts; historical: RowCounts[] };
    weighting?: WeightingSummary;
  };

/** The weights alone, for which no current outcome or arm is read. */
export type WeightsReport = Pick<RegressionResult, "warnings" | "notes"> &
  Pick<RegressionReport, "rows"> & { weighting: WeightingSummary };
