import { type Distribution, only } from "../distributions/distribution";
import { count } from "../endpoints/count";
import { widen } from "../methods/robust";
import { allowedShift } from "../report/bias-allowance";
import { boundOf } from "../report/inference";
import type { Remarks } from "../report/remarks";
import { onResponseScale } from "../report/variable";
import type { BiasAllowance, Figure } from "../result";
import type { Analysis, Criterion, RobustSpec } from "../schema/types";
import { dependingOn, type Judged, methodSettings, type Point, weighParts } from "../sensitivity/points";
import { Branch } from "./branch";
import { type ControlPrior, JointPosterior } from "./posterior";
import { baselineFor, statedBaseline } from "./priors/baseline";
import type { Baseline } from "./priors/intervals";
import { sharedWeightRule } from "./priors/weight";
import { byInterval } from "./schema";
import { Trial } from "./trial";
import type { SurvivalAnalysis, SurvivalArm } from "./types";

/** To move the prior of every log hazard by `shift` is to stretch the current exposures by exp(shift). */
const stretched = (arm: SurvivalArm | undefined, shift: number) =>
  arm && { events: arm.events, exposure: arm.exposure.map((time) => time * Math.exp(shift)) };

const trialAt = ({ cuts, current = {}, effectPrior }: SurvivalAnalysis, shift: number) =>
  new Trial(
    cuts.length + 1,
    { control: stretched(current.control, shift), treatment: stretched(current.treatment, shift) },
    effectPrior,
  );

export const probabilityOf = (logRatio: Distribution, criterion: Criterion) =>
  onResponseScale(logRatio, count.link).tail(...boundOf(criterion));

function robustAt(robust: RobustSpec, { informativeWeight, bias = 0 }: Point): RobustSpec {
  const weight = informativeWeight ?? robust.informativeWeight;
  return {
    ...robust,
    informativeWeight:
      typeof weight === "number" ? weight : { ...weight, delta: weight.delta * Math.exp(bias) },
  };
}

/** The posterior probability of each criterion, at any setting of a valid analysis with a treatment arm. */
export function survivalExplorer(given: Analysis, criteria: Criterion[]): (point: Point) => number[] {
  const analysis = byInterval(given);
  const { settings, specAt } = methodSettings(given);
  function judge(baseline: Baseline, shift: number): Judged {
    const { effect, logEvidence } = new Branch(baseline, trialAt(analysis, shift));
    return {
      logEvidence,
      probabilities: criteria.map((criterion) => probabilityOf(only(effect), criterion)),
    };
  }

  const baselineAt = dependingOn(settings, (point) => baselineFor(specAt(point), analysis));
  const informativeAt = dependingOn([...settings, "bias"], (point) =>
    judge(baselineAt(point), -(point.bias ?? 0)),
  );
  const { robust } = analysis.borrowing;
  if (!robust) return (point) => informativeAt(point).probabilities;

  const vagueAt = dependingOn(["vagueWidth"], ({ vagueWidth = 1 }) =>
    judge(statedBaseline(widen(robust.vague, vagueWidth), analysis), 0),
  );
  return (point) => {
    const rule = sharedWeightRule(robustAt(robust, point), specAt(point), analysis);
    const logOdds = rule(stretched(analysis.current?.control, -(point.bias ?? 0)));
    return weighParts(logOdds, informativeAt(point), vagueAt(point));
  };
}

/** Shifts are searched out to this, on the log hazards. */
const FARTHEST = 30;

/** The smallest error in a wholly external control's log hazards that changes the decision. */
export function hazardAllowance(
  analysis: SurvivalAnalysis & { success: Criterion[] },
  prior: ControlPrior,
  survival: Figure,
  remarks: Remarks,
): BiasAllowance {
  const probabilityAt = (shift: number, criterion: Criterion) =>
    probabilityOf(new JointPosterior(prior, trialAt(analysis, shift)).effect, criterion);
  const shift = allowedShift(analysis.success, probabilityAt, { scale: 0.2, farthest: FARTHEST }, remarks);
  return { shift, control: shift === null || survival === null ? null : survival ** Math.exp(shift) };
}
