import { sum } from "../numerics/special";
import type { Remarks } from "../report/remarks";
import { Refusal } from "../schema/refusal";
import { biasAllowanceOf, effectiveSizes } from "./borrowed";
import {
  checkArms,
  checkDecision,
  checkFollowUp,
  checkPrecision,
  checkSampling,
  checkSeparation,
  checkSpread,
  conflictOf,
  conflictWarning,
} from "./checks";
import { checkCollinearity } from "./collinearity";
import { curvesOf } from "./curves";
import type { Design } from "./design";
import { infer, Reader, sampleOf } from "./inference";
import type { Laplace, Model } from "./model";
import { checkOverlap } from "./overlap";
import { accountOf } from "./participants";
import { parseRegression } from "./schema";
import { prepare, setUp } from "./set-up";
import { fixedSlice, slicesOf } from "./slices";
import { standardizedSurvival } from "./standardized-survival";
import type { RegressionData, RegressionResult, WeightingResult } from "./types";

const CONFLICT = 0.05;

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
export function fitRegression(
  input: unknown,
  data: RegressionData,
  options: { curves?: boolean } = {},
): RegressionResult {
  const analysis = parseRegression(input);
  const { borrowing } = analysis;
  const { current, historical, weighting, remarks, common, studies, design, discounted } = setUp(
    analysis,
    data,
  );
  const { warnings } = common;
  const { terms, history, current: own } = design;
  checkPrecision(design);
  const isBorrowing = history.length > 0;
  const unweighed = terms.filter(({ column }) => !weighting?.balance.some((line) => line.column === column));
  warnings.push(
    ...checkArms(design),
    ...checkFollowUp(design),
    ...checkCollinearity(design),
    ...checkSeparation(design),
    ...(isBorrowing ? checkOverlap(unweighed, own, history) : []),
  );

  const apart = isBorrowing ? design.model(design.historyRows.weight, { isApart: true }) : undefined;
  const free = apart?.laplace((100 * design.priors.baseline.sd) ** -2);
  const conflict = free && design.hasBothArms ? conflictOf(design, free) : undefined;
  const model =
    apart && borrowing.method === "commensurate" ? apart : design.model(Float64Array.from(discounted));
  const reader = read(design, model, remarks, free);
  const inference = infer(design, model, reader);
  const alone = isBorrowing && design.hasBothArms ? design.model() : undefined;
  const readerAlone = alone && read(design, alone, remarks);
  const noBorrowing = alone && readerAlone && infer(design, alone, readerAlone, "noBorrowing.");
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
  const survival =
    options.curves &&
    analysis.endpoint === "timeToEvent" &&
    standardizedSurvival(
      design,
      studies,
      { model, reader },
      alone && readerAlone && { model: alone, reader: readerAlone },
    );
  const biasAllowance = biasAllowanceOf(design, reader);
  return {
    model: design.analysis,
    converged: inference.sampling.converged && (noBorrowing?.sampling.converged ?? true),
    ...inference,
    priors: {
      baseline: { family: "normal", mean: design.origin + baseline.mean, sd: baseline.sd },
      coefficient: { family: "normal", ...coefficient },
    },
    borrowing: model.gaps > 0 ? reportDiscrepancy(design, model, reader) : { participants: sum(discounted) },
    ess: effectiveSizes(design, reader, model.gaps > 0 ? undefined : discounted, readerAlone),
    ...(biasAllowance && { biasAllowance }),
    ...(options.curves && { curves: curvesOf(design, reader, readerAlone) }),
    ...(survival && { survival }),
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
