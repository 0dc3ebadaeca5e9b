// A model with covariates, fitted to cohorts whose rows hold `REGRESSION_COLUMNS`, as an ordinary result.
import { sum } from "../numerics/special";
import { Remarks } from "../report/remarks";
import { noSummary } from "../report/variable";
import type { Note, Result } from "../result";
import { cutPoints } from "../schema/cut-points";
import { lifeTableOf } from "../schema/times";
import type { Model } from "../schema/types";
import type { TippingCurve } from "../sensitivity/types";
import { checkSampling } from "./checks";
import { fitRegression, weighHistory } from "./fit";
import type { RegressionReport, RegressionSpec, WeightingSummary, WeightsReport } from "./report-types";
import { REGRESSION_COLUMNS, toRegressionRequest } from "./request";
import { discountCurve } from "./tipping";
import type {
  RegressionData,
  RegressionEndpoint,
  RegressionInference,
  RowAccount,
  RowAccounts,
  Weighting,
} from "./types";

export type CohortAnalysis = {
  endpoint: RegressionEndpoint;
  model: Model & { regression: RegressionSpec };
  data: RegressionData;
};

/** A rule on the current trial's event times reads every row of it, as it does without covariates. */
function withCuts({ model, data }: CohortAnalysis): CohortAnalysis["model"] {
  if (model.cutRule?.of !== "current") return model;
  const numbers = (name: string) => (data.current.columns[name] ?? []).map(Number);
  const table = lifeTableOf({
    times: numbers(REGRESSION_COLUMNS.time),
    events: numbers(REGRESSION_COLUMNS.outcome),
  });
  return { ...model, cuts: cutPoints(table, model.cutRule) };
}

const counts = ({ incompleteLines: _lines, ...rest }: RowAccount) => rest;
const countsOf = (rows: RowAccounts) => ({
  current: counts(rows.current),
  historical: rows.historical.map(counts),
});

const summaryOf = (weighting: Weighting): WeightingSummary => ({
  ...weighting,
  studies: weighting.studies.map(({ weights }) => ({
    controls: weights.length,
    trimmed: weights.filter((weight) => weight === 0).length,
    total: sum(weights),
  })),
});

const inferenceOf = ({ effect, decision, control, treatment }: RegressionInference) => ({
  effect,
  decision,
  control,
  treatment,
});

/** The parts of a result that a prior on one parameter has, and a regression lacks. */
function withoutPrior(): Pick<Result, "prior" | "notes"> {
  const remarks = new Remarks();
  const reason = "A regression's prior is on all its coefficients together, so it has no one summary.";
  remarks.note("ess.elir", reason);
  return { prior: noSummary("prior", reason, remarks), notes: remarks.notes };
}

/** Throws a `Refusal`. The result holds no participant's row: of times, only each arm's life table. */
export function fitCohorts(analysis: CohortAnalysis, options: { curves?: boolean } = {}): Result {
  const model = withCuts(analysis);
  const fitted = fitRegression(
    toRegressionRequest(analysis.endpoint, model, model.regression),
    analysis.data,
    options,
  );
  const {
    engineVersion,
    model: settled,
    rows,
    weighting,
    warnings,
    notes,
    ess,
    biasAllowance,
    curves,
    ...rest
  } = fitted;
  const regression: RegressionReport = {
    ...rest,
    effectPrior: settled.effectPrior!,
    rows: countsOf(rows),
    weighting: weighting && summaryOf(weighting),
  };
  const { prior, notes: lacking } = withoutPrior();
  const { noBorrowing, conflict, borrowing } = regression;
  return {
    engineVersion,
    model,
    prior,
    ...inferenceOf(regression),
    borrowing: { precision: borrowing.precision },
    ess: { ...ess, elir: null },
    conflict: conflict && { predictiveBelow: null, predictiveAbove: null, p: conflict.p },
    noBorrowing: noBorrowing && { prior: regression.priors.baseline, ...inferenceOf(noBorrowing) },
    biasAllowance,
    regression,
    warnings,
    notes: [...lacking, ...notes],
    curves,
  };
}

const ALONE = "noBorrowing.";

/** The fit of the current trial alone that a result holds, as the result of `model`, so that the two cannot differ. */
export function resultWithoutBorrowing(
  { engineVersion, regression, notes, model: fitted }: Result,
  model: Model,
): Result | undefined {
  const alone = regression?.noBorrowing;
  if (!alone) return undefined;
  const { prior, notes: lacking } = withoutPrior();
  const own = notes.flatMap(({ path, reason }): Note[] =>
    path.startsWith(ALONE) ? [{ path: path.slice(ALONE.length), reason }] : [],
  );
  return {
    engineVersion,
    model: { ...model, cuts: fitted.cuts },
    prior,
    ...inferenceOf(alone),
    borrowing: {},
    ess: { moment: 0, elir: null },
    regression: {
      ...alone,
      converged: alone.sampling.converged,
      priors: regression.priors,
      effectPrior: regression.effectPrior,
      borrowing: { participants: 0 },
      rows: { current: regression.rows.current, historical: [] },
    },
    warnings: checkSampling(alone, "The fit"),
    notes: [...lacking, ...own],
  };
}

/** The weights alone. `data.current` needs only the weighting's covariates, and the history no outcomes. */
export function weighCohorts({ endpoint, model, data }: CohortAnalysis): WeightsReport {
  const { weighting, rows, warnings, notes } = weighHistory(
    toRegressionRequest(endpoint, model, model.regression),
    data,
  );
  return { weighting: summaryOf(weighting), rows: countsOf(rows), warnings, notes };
}

export function cohortsTippingCurve(analysis: CohortAnalysis): TippingCurve {
  const model = withCuts(analysis);
  return discountCurve(toRegressionRequest(analysis.endpoint, model, model.regression), analysis.data);
}
