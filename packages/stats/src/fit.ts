import { contrastFor } from "./contrasts/contrast";
import { effectOf } from "./contrasts/effect";
import { type Distribution, FLAT, only } from "./distributions/distribution";
import { componentFrom, mixtureFrom, priorFrom } from "./distributions/from-spec";
import { ENDPOINTS } from "./endpoints";
import type { Observation } from "./endpoints/endpoint";
import { borrow } from "./methods";
import type { Borrowed, History } from "./methods/method";
import { priorWithoutBorrowing } from "./methods/no-borrowing";
import { pooledEvidence, posteriorOf } from "./methods/pooling";
import { RobustPrior } from "./methods/robust";
import { whyOffCentre } from "./methods/weight";
import { biasAllowance } from "./report/bias-allowance";
import { checkHistory, checkVaguePart, priorMass } from "./report/checks";
import { checkConflict, conflictOf } from "./report/conflict";
import { effectCurves, parameterCurves } from "./report/curves";
import { effectiveSampleSize } from "./report/ess";
import { infer, type Setting } from "./report/inference";
import { mixtureFor } from "./report/mixture";
import { outcomeCurves } from "./report/outcomes";
import { Remarks } from "./report/remarks";
import { describe, noSummary, summarize } from "./report/variable";
import type { Curves, MixtureFit, Result } from "./result";
import { parseAnalysis } from "./schema/analysis";
import type { Analysis, Model } from "./schema/types";
import { tippingPoints } from "./sensitivity/sweep";
import { asSketch, fitTimes } from "./survival/fit";
import { ENGINE_VERSION } from "./version";

const borrowedArm = ({ current }: Analysis) => current?.control ?? current?.effect;

function modelOf(analysis: Analysis): Model {
  const { endpoint: _endpoint, historical: _historical, current: _current, ...model } = analysis;
  const arm = borrowedArm(analysis);
  return arm ? { ...model, noBorrowingPrior: priorWithoutBorrowing(analysis, arm) } : model;
}

type Fitted = {
  history: History;
  borrowed: Borrowed;
  current?: Observation;
  robust?: RobustPrior;
  prior?: Distribution;
  mixture?: MixtureFit;
  posterior?: Distribution;
  noBorrowing?: Distribution;
};

function curvesOf(
  { history, borrowed, current, robust, prior, mixture, posterior, noBorrowing }: Fitted,
  setting: Setting,
  withOutcomes: boolean,
  withMethod: boolean,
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
    mixture: mixture && mixtureFrom(mixture.prior, componentFrom),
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
    ...(withOutcomes &&
      size &&
      borrowed.prior !== FLAT &&
      outcomeCurves(
        borrowed.prior,
        robust,
        priorFrom(priorWithoutBorrowing(analysis, endpoint.withOutcome(size, 0))),
        {
          endpoint,
          size,
          variance,
          observed: current?.outcome,
          referenceSd: analysis.referenceSd,
        },
      )),
    ...(withMethod &&
      borrowed.curves?.({ current, level: analysis.level, remarks: setting.remarks }, !withOutcomes)),
  };
}

/**
 * Fits an analysis. Throws a `Refusal` for input that cannot be analysed, and an `AccuracyError` rather than give a
 * doubtful figure. The curves "densities" leave out those over an arm's outcomes, and a long forest plot, which cost the most.
 * `methodCurves` leaves out a method's own: the forest plot, and the densities of its settings. A `sketch` is for a
 * setting that is still moving: it takes a time to event's sampled figures from fewer draws.
 */
export function fit(
  input: unknown,
  options: { curves?: boolean | "densities"; methodCurves?: false; sketch?: boolean } = {},
): Result {
  const analysis = parseAnalysis(input);
  if (analysis.endpoint === "timeToEvent")
    return fitTimes(options.sketch ? asSketch(analysis) : analysis, Boolean(options.curves));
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

  const mixture = borrowed.prior === FLAT ? undefined : mixtureFor(borrowed.prior, robust, link, remarks);
  const conflict = current && conflictOf(borrowed.prior, current, history, remarks);

  if (conflict) checkConflict(conflict, analysis, remarks);
  checkHistory(analysis, endpoint, borrowed.pooled, remarks);
  checkVaguePart(analysis, endpoint, remarks);
  const offCentre = whyOffCentre(analysis.borrowing.robust, borrowed.prior, link);
  if (offCentre) remarks.warn("selfAdaptingOffCentre", offCentre);
  return {
    engineVersion: ENGINE_VERSION,
    model,
    prior: proper
      ? summarize(describe(proper, link.response), level, "prior", remarks)
      : noSummary("prior", "A flat prior has no centre or spread.", remarks),
    priorMass: priorMass(prior, analysis, endpoint, remarks),
    ...(posterior && infer(posterior, setting)),
    borrowing: {
      ...robust?.chosenWeight,
      ...weighed?.report,
      ...borrowed.report?.({ current, level, remarks }),
    },
    mixture,
    ess: effectiveSampleSize(
      { prior, mixture, posterior, noBorrowing },
      endpoint,
      model.referenceSd,
      remarks,
    ),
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
      ? curvesOf(
          { history, borrowed, current, robust, prior: proper, mixture, posterior, noBorrowing },
          setting,
          options.curves === true,
          options.methodCurves ?? true,
        )
      : undefined,
  };
}
