import type { Distribution } from "../distributions/distribution";
import { combine, momentsOf } from "../distributions/moments";
import { THETA } from "../distributions/quantity";
import { count } from "../endpoints/count";
import { shared, sharingPriors } from "../methods/shared";
import { Random } from "../numerics/random";
import { checkHistory, checkVaguePart } from "../report/checks";
import { checkConflict } from "../report/conflict";
import { effectCurves } from "../report/curves";
import { decide } from "../report/inference";
import { Remarks } from "../report/remarks";
import { onResponseScale, summarize } from "../report/variable";
import type { Analysis } from "../schema/types";
import { tippingPoints } from "../sensitivity/sweep";
import { ENGINE_VERSION } from "../version";
import { hazardAllowance } from "./explorer";
import { type ControlPrior, controlPrior, JointPosterior, priorWithoutBorrowing } from "./posterior";
import { statedBaseline } from "./priors/baseline";
import { whyAnyOffCentre } from "./priors/weight";
import { type Arms, armsOf, controlFigures, curveTimes, describeArms, survivalBand } from "./report/arms";
import { reportIntervals, reportSetting, reportWeight } from "./report/borrowing";
import { conflictOf, emptyIntervalWarnings, eventlessWarnings, standardizedStudies } from "./report/checks";
import { eventsWorth } from "./report/events-worth";
import { checkFollowUp, landmarksOf, longestFollowUp, observedCurves } from "./report/follow-up";
import { proportionality, proportionalityWarnings } from "./report/proportionality";
import { drawsNeeded } from "./report/sampled";
import { asCounts, byInterval, parseSurvival } from "./schema";
import { Trial } from "./trial";
import type {
  Bands,
  SurvivalAnalysis,
  SurvivalCurves,
  SurvivalInference,
  SurvivalModel,
  SurvivalResult,
} from "./types";

function modelOf(analysis: SurvivalAnalysis): SurvivalModel {
  const { endpoint: _endpoint, historical: _historical, current, ...model } = analysis;
  const exposure = current?.control?.exposure;
  return exposure ? { ...model, noBorrowingPrior: priorWithoutBorrowing(model, exposure) } : model;
}

function describeEffect(
  logRatio: Distribution,
  { level, thresholds, success }: SurvivalModel,
  path: string,
  remarks: Remarks,
): SurvivalInference {
  const ratio = onResponseScale(logRatio, count.link);
  const { mean, variance } = momentsOf(logRatio, THETA);
  return {
    effect: {
      ...summarize(ratio, level, path, remarks),
      logMean: remarks.figure(`${path}.logMean`, mean),
      logSd: remarks.figure(`${path}.logSd`, combine([variance], Math.sqrt)),
      above: thresholds.map((threshold) => ratio.tail(threshold, "above")),
    },
    decision: success && decide(ratio, success),
  };
}

/** So that fits which differ only in a weight, or only in the informative part, integrate the rest once. */
const sharedTrial = (...parts: ConstructorParameters<typeof Trial>) =>
  shared(
    () => JSON.stringify(["trial", parts]),
    () => new Trial(...parts),
  );

type Fitted = { posterior: JointPosterior; arms: Arms; inference: SurvivalInference; error?: number };

function survivalCurves(given: Analysis, model: SurvivalModel, prior: Arms, own?: Fitted, alone?: Fitted) {
  const x = curveTimes(model, longestFollowUp(given));
  const bands = ({ control, treatment }: Arms): Bands => ({
    control: survivalBand(control, x, model.level),
    treatment: treatment && survivalBand(treatment, x, model.level),
  });
  const ratio = ({ posterior }: Fitted) => onResponseScale(posterior.effect, count.link);
  return {
    survival: {
      x,
      prior: survivalBand(prior.control, x, model.level),
      ...(own && bands(own.arms)),
      noBorrowing: alone && bands(alone.arms),
    },
    observed: observedCurves(given, x.at(-1)!),
    effect: own?.arms.treatment && effectCurves(ratio(own), alone && ratio(alone), true),
  } satisfies SurvivalCurves;
}

/**
 * Fits a time-to-event analysis. Throws a `Refusal` for input that cannot be analysed, and an `AccuracyError` rather
 * than give a doubtful figure.
 */
export const fitSurvival = (input: unknown, { curves = false } = {}): SurvivalResult =>
  fitTimes(parseSurvival(input), curves);

const SKETCH_DRAWS = 400;

export const asSketch = (given: Analysis): Analysis => ({
  ...given,
  draws: Math.min(given.draws ?? Infinity, Math.max(SKETCH_DRAWS, drawsNeeded(given.level))),
});

export const fitTimes = (given: Analysis, withCurves: boolean): SurvivalResult =>
  sharingPriors(() => resultOf(given, withCurves));

function resultOf(given: Analysis, withCurves: boolean): SurvivalResult {
  const landmarks = landmarksOf(given);
  const analysis = byInterval({ ...given, landmarks });
  const model = modelOf(analysis);
  const { cuts, borrowing, effectPrior, noBorrowingPrior, level, draws, success } = model;
  const { historical, current: { control, treatment } = {} } = analysis;
  const remarks = new Remarks();
  const trial = sharedTrial(cuts.length + 1, analysis.current, effectPrior);
  const noData = sharedTrial(cuts.length + 1);
  // Seeds come from the data and not from the method, so asking it for other figures never changes a sample.
  const data = { cuts, control, treatment, effectPrior };
  const past = { cuts, historical };

  function fitUnder(prior: ControlPrior, seed: unknown, prefix: string): Fitted {
    const posterior = new JointPosterior(prior, trial, control);
    const error = treatment && posterior.checkedError();
    const arms = armsOf(cuts, posterior.sample(draws, new Random([seed, data])), treatment !== undefined);
    const inference = {
      ...(treatment && describeEffect(posterior.effect, model, `${prefix}effect`, remarks)),
      ...describeArms(arms, model, prefix, remarks),
    };
    return { posterior, arms, inference, error };
  }

  const prior = controlPrior(borrowing, analysis);
  const before = new JointPosterior(prior, noData, control);
  const priorDraws = before.sample(draws, new Random(past));
  const priorArms = armsOf(cuts, priorDraws, false);
  const priorFigures = controlFigures(priorArms.control, model, "prior", remarks);
  const own = (control ?? treatment) && fitUnder(prior, past, "");
  const alone =
    control &&
    fitUnder({ informative: statedBaseline(noBorrowingPrior!, analysis) }, noBorrowingPrior, "noBorrowing.");
  const setting = reportSetting(prior.informative, own?.posterior, { level, remarks });
  const proportionalHazards = control && treatment && proportionality(trial, level, remarks);

  const informativeDraws = () =>
    new JointPosterior({ informative: prior.informative }, noData).sample(draws, new Random(past));
  const conflict = control && conflictOf(prior.robust ? informativeDraws() : priorDraws, control);
  const counts = asCounts(given);
  if (conflict) checkConflict(conflict, counts, remarks);
  checkHistory(counts, count, standardizedStudies(analysis), remarks);
  checkVaguePart(counts, count, remarks);
  const offCentre = whyAnyOffCentre(borrowing, analysis);
  if (offCentre) remarks.warn("selfAdaptingOffCentre", offCentre);
  const longest = longestFollowUp(given);
  if (longest) checkFollowUp(longest, landmarks, own?.inference ?? { control: priorFigures }, remarks);
  const effects = { own: own?.inference.effect, alone: alone?.inference.effect };
  return {
    engineVersion: ENGINE_VERSION,
    model,
    intervals: { historical, current: analysis.current },
    prior: priorFigures,
    ...own?.inference,
    borrowing: {
      ...reportWeight(own?.posterior ?? before, model, own !== undefined, remarks),
      ...setting.report,
      ...reportIntervals(prior.informative, model, remarks),
    },
    ess: eventsWorth(analysis, before.priorLogOdds, effects, remarks),
    conflict,
    proportionalHazards,
    noBorrowing: alone && { prior: noBorrowingPrior!, ...alone.inference },
    biasAllowance:
      treatment && !control && success
        ? hazardAllowance({ ...analysis, success }, prior, priorFigures.median, remarks)
        : undefined,
    tipping: tippingPoints(given),
    integrationError: treatment && Math.max(own?.error ?? 0, alone?.error ?? 0),
    warnings: [
      ...remarks.warnings,
      ...(proportionalHazards ? proportionalityWarnings(proportionalHazards) : []),
      ...emptyIntervalWarnings(analysis),
      ...eventlessWarnings(analysis),
    ],
    notes: remarks.notes,
    curves: withCurves
      ? { ...survivalCurves(given, model, priorArms, own, alone), ...setting.curves?.() }
      : undefined,
  };
}
