import type { Code, Covariate, RegressionAnalysis } from "./types";

/** A column that an analysis reads: the field that names it, and the codes or numbers that it must hold. */
export type ColumnUse = { column: string; path: string; codes: Code[]; isNumber: boolean };

const covariateUses = (covariates: Covariate[], path: string): ColumnUse[] =>
  covariates.map(({ column, type, reference }, index) => ({
    column,
    path: `${path}.${index}`,
    codes: reference === undefined ? [] : [reference],
    isNumber: type === "number",
  }));

/** The columns by their part. Without an outcome, those that only its model needs are left out. */
export function columnUses({ regression }: RegressionAnalysis) {
  const { outcome, treatment, covariates, weighting } = regression;
  const coded = (field: string, column: string, codes: Code[]): ColumnUse => ({
    column,
    path: `regression.${field}`,
    codes,
    isNumber: codes.length === 0,
  });
  const clock = regression.time === undefined ? "exposure" : "time";
  const time = outcome && regression[clock];
  return {
    treatment: coded("treatment", treatment.column, [...treatment.control, ...treatment.treatment]),
    outcome:
      outcome && coded("outcome", outcome.column, [...(outcome.event ?? []), ...(outcome.nonEvent ?? [])]),
    time: time === undefined ? undefined : coded(clock, time, []),
    covariates: covariateUses(outcome ? covariates : [], "regression.covariates"),
    weighting: covariateUses(weighting?.covariates ?? [], "regression.weighting.covariates"),
  };
}
