import { contrastFor } from "./contrasts/contrast";
import { effectOf } from "./contrasts/effect";
import { type Distribution, FLAT, only } from "./distributions/distribution";
import { priorFrom } from "./distributions/from-spec";
import { ENDPOINTS } from "./endpoints";
import type { Observation } from "./endpoints/endpoint";
import { borrow } from "./methods";
import type { Borrowed, History } from "./methods/method";
import { pooledEvidence, posteriorOf } from "./methods/power";
import { RobustPrior } from "./methods/robust";
import { biasAllowance } from "./report/bias-allowance";
import { checkHistory, checkVaguePart, priorMass } from "./report/checks";
import { checkConflict, conflictOf } from "./report/conflict";
import { effectCurves, parameterCurves, predictiveCurve } from "./report/curves";
import { effectiveSampleSize } from "./report/ess";
import { infer, type Setting } from "./report/inference";
import { Remarks } from "./report/remarks";
import { describe, noSummary, summarize } from "./report/variable";
import type { Curves, Result } from "./result";
import { parseAnalysis } from "./schema/analysis";
import type { Analysis, Model } from "./schema/types";
import { tippingPoints } from "./sensitivity/sweep";

/** Stored with every result. It changes whenever a figure can. */
export const ENGINE_VERSION = "0.1.0";

const borrowedArm = ({ current }: Analysis) => current?.control ?? current?.effect;

function modelOf(analysis: Analysis): Model {
  const { endpoint, historical: _historical, current: _current, ...model } = analysis;
  const arm = borrowedArm(analysis);
  if (!arm) return model;
  const initial =
    "initial" in model.borrowing ? model.borrowing.initial : ENDPOINTS[endpoint].referencePrior(arm);
  return { ...model, noBorrowingPrior: model.noBorrowingPrior ?? initial };
}

type Fitted = {
  history: History;
  borrowed: Borrowed;
  current?: Observation;
  prior?: Distribution;
  posterior?: Distribution;
  noBorrowing?: Distribution;
};

function curvesOf(
  { history, borrowed, current, prior, posterior, noBorrowing }: Fitted,
  setting: Setting,
): Curves {
  const { analysis, link, contrast, treatment } = setting;
  const { endpoint } = history;
  const past =
    borrowed.pooled.length > 0 ? pooledEvidence({ endpoint, studies: borrowed.pooled }) : undefined;
  const arm = borrowedArm(analysis);
  const size = arm ? endpoint.sizeOf(arm) : analysis.planned;
  const variance = arm ? analysis.variance : "known";
  const drawn = {
    history: past && only(past.shape),
    prior,
    data: current && only(current.shape),
    posterior: current && posterior,
    noBorrowing,
    treatment,
  };
  const effect = (control: Distribution) => effectOf(treatment ?? [], control, contrast);
  return {
    parameter: parameterCurves(drawn, link),
    effect:
      treatment &&
      posterior &&
      effectCurves(effect(posterior), noBorrowing && effect(noBorrowing), contrast.isRatio),
    predictive:
      size && borrowed.prior !== FLAT
        ? predictiveCurve(borrowed.prior, endpoint, size, variance, current?.outcome)
        : undefined,
    ...borrowed.curves?.({ current, level: analysis.level, remarks: setting.remarks }),
  };
}

/**
 * Fits an analysis. Throws a `Refusal` for input that cannot be analysed, and an `AccuracyError` rather than give a
 * doubtful figure.
 */
export function fit(input: unknown, options: { curves?: boolean } = {}): Result {
  const analysis = parseAnalysis(input);
  const model = modelOf(analysis);
  const { borrowing, level, variance, success } = model;
  const endpoint = ENDPOINTS[analysis.endpoint];
  const { link } = endpoint;
  const remarks = new Remarks();

  const history = { endpoint, studies: analysis.historical };
  const borrowed = borrow(analysis);
  const arm = borrowedArm(analysis);
  const current = arm && endpoint.observe(arm, variance);
  const robust =
    borrowing.robust && borrowed.prior !== FLAT
      ? new RobustPrior(borrowed.prior, borrowing.robust, link, current?.likelihood)
      : undefined;
  const prior = robust?.whole ?? borrowed.prior;
  const proper = prior === FLAT ? undefined : prior;

  const treated = analysis.current?.treatment;
  const treatment =
    treated && posteriorOf(priorFrom(model.treatmentPrior!), endpoint.observe(treated, variance));
  const weighed = current && robust?.update(current.likelihood, link, level, remarks);
  const posterior = current ? (weighed?.posterior ?? posteriorOf(prior, current)) : treatment && proper;
  const noBorrowing = current && posteriorOf(priorFrom(model.noBorrowingPrior!), current);
  const setting = {
    analysis,
    link,
    contrast: contrastFor(analysis.endpoint, model.contrast),
    treatment,
    remarks,
  };

  const conflict = current && conflictOf(borrowed.prior, current, history, remarks);

  if (conflict) checkConflict(conflict, analysis, remarks);
  checkHistory(analysis, endpoint, borrowed.pooled, remarks);
  checkVaguePart(analysis, endpoint, remarks);
  return {
    engineVersion: ENGINE_VERSION,
    model,
    prior: proper
      ? summarize(describe(proper, link.response), level, "prior", remarks)
      : noSummary("prior", "A flat prior has no centre or spread.", remarks),
    priorMass: priorMass(prior, analysis, endpoint, remarks),
    ...(posterior && infer(posterior, setting)),
    borrowing: { ...weighed?.report, ...borrowed.report?.({ current, level, remarks }) },
    ess: effectiveSampleSize(prior, endpoint, model.referenceSd, remarks),
    conflict,
    noBorrowing: noBorrowing && {
      prior: model.noBorrowingPrior!,
      ...infer(noBorrowing, setting, "noBorrowing."),
    },
    biasAllowance:
      !current && treatment && proper && success
        ? biasAllowance(proper, treatment, success, setting)
        : undefined,
    tipping: tippingPoints(analysis),
    warnings: remarks.warnings,
    notes: remarks.notes,
    curves: options.curves
      ? curvesOf({ history, borrowed, current, prior: proper, posterior, noBorrowing }, setting)
      : undefined,
  };
}
