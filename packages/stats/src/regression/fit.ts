import { sum } from "../numerics/special";
import { Remarks } from "../report/remarks";
import { Refusal } from "../schema/refusal";
import { ENGINE_VERSION } from "../version";
import {
  checkArms,
  checkDecision,
  checkPrecision,
  checkSampling,
  checkSeparation,
  checkSpread,
  conflictOf,
  conflictWarning,
} from "./checks";
import { checkCollinearity } from "./collinearity";
import { Design } from "./design";
import { infer, Reader, sampleOf } from "./inference";
import type { Laplace, Model } from "./model";
import { checkOverlap } from "./overlap";
import { kishSize } from "./pareto";
import { accountOf, isComplete, readStudies, type Study } from "./participants";
import { parseRegression } from "./schema";
import { fixedSlice, slicesOf } from "./slices";
import { termsOf } from "./terms";
import type {
  RegressionAnalysis,
  RegressionData,
  RegressionResult,
  RegressionWarning,
  Weighting,
  WeightingResult,
} from "./types";
import { weigh } from "./weighting";

const CONFLICT = 0.05;

function prepare(analysis: RegressionAnalysis, data: RegressionData) {
  const remarks = new Remarks();
  const warnings: RegressionWarning[] = [];
  const { current, historical } = readStudies(analysis, data, warnings);
  const request = analysis.regression.weighting;
  const weighed = request && weigh(request, current, historical, remarks);
  warnings.push(...(weighed?.warnings ?? []));
  const common = { engineVersion: ENGINE_VERSION, warnings, notes: remarks.notes };
  return { current, historical, weighting: weighed?.weighting, remarks, common };
}

/** The propensity weights alone, for which no outcome and no current arm is read. Throws a `Refusal`. */
export function weighHistory(input: unknown, data: RegressionData): WeightingResult {
  const model = parseRegression(input);
  const baselineOnly = { ...model, regression: { ...model.regression, outcome: undefined } };
  if (!model.regression.weighting)
    throw new Refusal([
      { path: "regression.weighting", message: "Must be given for weights; it is missing." },
    ]);
  const { current, historical, weighting, common } = prepare(baselineOnly, data);
  const accounts = historical.map((study, index) => accountOf(study, weighting!.studies[index]!.weights));
  return {
    model,
    rows: { current: accountOf(current), historical: accounts },
    weighting: weighting!,
    ...common,
  };
}

/** Each historical participant's weight, which is 0 for one who is not used, and the discount on it. */
function historyOf({ borrowing }: RegressionAnalysis, historical: Study[], weighting?: Weighting) {
  const stated = borrowing.method === "power" ? borrowing.discount : 1;
  const studies = historical.map(({ people }, index) => {
    const discount = typeof stated === "number" ? stated : stated[index]!;
    return people.map((person, i) => {
      const weight = isComplete(person) && discount > 0 ? (weighting?.studies[index]!.weights[i] ?? 1) : 0;
      return { ...person, weight, discount };
    });
  });
  // Those who are left, once outcomes are known, can have a smaller Kish size than their weights' sum.
  const weights = studies.flat().map(({ weight }) => weight);
  const factor = weighting && sum(weights) > 0 ? Math.min(kishSize(weights) / sum(weights), 1) : 1;
  return studies.map((people) => people.map((person) => ({ ...person, weight: factor * person.weight })));
}

/** Draws from a posterior. A commensurate one needs the `free` fit to bound its precision. */
function read(design: Design, model: Model, remarks: Remarks, free?: Laplace): Reader {
  const { borrowing, level } = design.analysis;
  const isApart = free && borrowing.method === "commensurate";
  const slices = isApart ? slicesOf(model, borrowing.precision, free) : [fixedSlice(model, 0)];
  return new Reader(sampleOf(design, model, slices), level, remarks);
}

function reportDiscrepancy(design: Design, model: Model, reader: Reader): RegressionResult["borrowing"] {
  const { borrowing } = design.analysis;
  const isUnknown = borrowing.method === "commensurate" && typeof borrowing.precision !== "number";
  return {
    discrepancy: Array.from({ length: model.gaps }, (_, k) =>
      reader.summary(`borrowing.discrepancy.${k}`, ({ theta }) => theta[model.priors.length + k]!),
    ),
    ...(isUnknown && { precision: reader.summary("borrowing.precision", ({ precision }) => precision) }),
  };
}

/** Fits a regression to participants' data. The same input gives the same result. Throws a `Refusal`. */
export function fitRegression(input: unknown, data: RegressionData): RegressionResult {
  const analysis = parseRegression(input);
  const { regression, borrowing } = analysis;
  if (!regression.outcome)
    throw new Refusal([{ path: "regression.outcome", message: "Must be a column's name; it is missing." }]);
  const { current, historical, weighting, remarks, common } = prepare(analysis, data);
  const { warnings } = common;
  const studies = historyOf(analysis, historical, weighting);
  const history = studies.flat().filter(({ weight }) => weight > 0);
  const own = current.people.filter(isComplete).map((person) => ({ ...person, weight: 1 }));
  const terms = termsOf(regression.covariates, "regression.covariates", own, history);
  const design = new Design(analysis, terms, own, history);
  checkPrecision(design);
  const isBorrowing = history.length > 0;
  const unweighed = terms.filter(({ column }) => !weighting?.balance.some((line) => line.column === column));
  warnings.push(
    ...checkArms(design),
    ...checkCollinearity(design),
    ...checkSeparation(design),
    ...(isBorrowing ? checkOverlap(unweighed, own, history) : []),
  );

  const apart = isBorrowing ? design.model(design.historyRows.weight, { isApart: true }) : undefined;
  const free = apart?.laplace((100 * design.priors.baseline.sd) ** -2);
  const conflict = free && design.hasBothArms ? conflictOf(design, free) : undefined;
  const discounted = history.map(({ weight, discount }) => weight * discount);
  const model =
    apart && borrowing.method === "commensurate" ? apart : design.model(Float64Array.from(discounted));
  const reader = read(design, model, remarks, free);
  const inference = infer(design, model, reader);
  const alone = isBorrowing && design.hasBothArms ? design.model() : undefined;
  const noBorrowing = alone && infer(design, alone, read(design, alone, remarks), "noBorrowing.");
  warnings.push(
    ...(conflict && conflict.p < CONFLICT ? [conflictWarning(conflict.p)] : []),
    ...checkSpread(design, free),
    ...checkDecision(inference),
  );
  warnings.unshift(
    ...checkSampling(inference, "The fit"),
    ...(noBorrowing ? checkSampling(noBorrowing, "The fit without borrowing") : []),
  );

  const { baseline, coefficient } = design.priors;
  return {
    model: design.analysis,
    converged: inference.sampling.converged && (noBorrowing?.sampling.converged ?? true),
    ...inference,
    priors: {
      baseline: { family: "normal", mean: design.origin + baseline.mean, sd: baseline.sd },
      coefficient: { family: "normal", ...coefficient },
    },
    borrowing: model.gaps > 0 ? reportDiscrepancy(design, model, reader) : { participants: sum(discounted) },
    ...(conflict && { conflict }),
    ...(weighting && { weighting }),
    ...(noBorrowing && { noBorrowing }),
    rows: {
      current: accountOf(current),
      historical: historical.map((study, index) =>
        accountOf(
          study,
          studies[index]!.map(({ weight }) => weight),
        ),
      ),
    },
    ...common,
  };
}
