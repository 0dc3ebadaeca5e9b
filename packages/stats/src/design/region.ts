import { sum } from "../numerics/special";
import { formatFigure } from "../format";
import { Refusal } from "../schema/refusal";
import type { ArmSize, Criterion } from "../schema/types";
import { countBoundary } from "./count-boundary";
import { normalBoundary, ruleAlong } from "./normal-boundary";
import { successfulStretches } from "./one-arm";
import { outcomeSpan, outcomeSpread, type Sampling, samplingOf, type TrueParameter } from "./sampling";
import { DESIGN_LIMITS } from "./sizes";
import type { Trial } from "./trial";
import type { Boundary, Interval, Span } from "./types";

/** The true values of each arm that a region must serve, on the link scale. */
export type Reach = { control: Span; treatment: Span };

/** The outcomes that succeed. Once they are known, each truth costs one sum. */
export interface Region {
  chance(control: TrueParameter, treatment: TrueParameter): number;
  outline(): Boundary;
}

const MOST_OUTLINE_POINTS = 301;

function excessOf({ endpoint }: Trial, size: ArmSize | undefined, reach: Span): string | undefined {
  if (!size) return undefined;
  const { from, to } = outcomeSpan(endpoint, size, reach);
  if (endpoint.discrete) {
    const most = DESIGN_LIMITS.events;
    return to <= most
      ? undefined
      : `give at most ${most} events in an arm; these can give ${formatFigure(to)}`;
  }
  const spread = (to - from) / outcomeSpread(endpoint, size, 0).sd;
  const most = DESIGN_LIMITS.standardErrors;
  return spread <= most
    ? undefined
    : `span at most ${most} standard errors; these span ${formatFigure(spread)}`;
}

/** The limit that a reach passes, if any, as a requirement. */
export const excessIn = (trial: Trial, reach: Reach): string | undefined =>
  excessOf(trial, trial.control, reach.control) ?? excessOf(trial, trial.treatment, reach.treatment);

export function checkReach(trial: Trial, reach: Reach, path: string): void {
  const excess = excessIn(trial, reach);
  if (excess) throw new Refusal([{ path, message: `Must hold true values that ${excess}.` }]);
}

function intervalIn({ from, to }: Span, lower: number, upper: number): Interval | null {
  if (Math.max(lower, from) > Math.min(upper, to)) return null;
  return { lower: lower > from ? lower : null, upper: upper < to ? upper : null };
}

function oneArm(trial: Trial, criteria: Criterion[], reach: Reach): Region {
  const { endpoint, control, treatment } = trial;
  const arm = treatment
    ? samplingOf(endpoint, treatment, reach.treatment)
    : samplingOf(endpoint, control!, reach.control);
  const stretches = successfulStretches(trial, criteria, arm.span);
  return {
    chance(trueControl, trueTreatment) {
      arm.assume(treatment ? trueTreatment : trueControl);
      return Math.min(sum(stretches.map(([lower, upper]) => arm.between(lower, upper))), 1);
    },
    outline: () => ({
      arms: 1,
      discrete: endpoint.discrete,
      span: arm.span,
      intervals: stretches.flatMap(([lower, upper]) => intervalIn(arm.span, lower, upper) ?? []),
    }),
  };
}

/** Each criterion's boundary at the points of one rule over the control's outcome. */
function boundariesOf(trial: Trial, criteria: Criterion[], control: Sampling, treatment: Span) {
  if (trial.endpoint.discrete) {
    const turns = criteria.map((criterion) => countBoundary(trial, criterion, control.span, treatment));
    return { rule: control.rule(), turns, step: 1 };
  }
  const curves = criteria.map((criterion) => normalBoundary(trial, criterion, control.span));
  const rule = ruleAlong(trial, curves, treatment);
  return { rule, turns: curves.map((curve) => rule.points.map((point) => curve.at(point))), step: 0 };
}

/** Whatever the control's outcome, the treatment outcomes that succeed form one interval. */
function twoArms(trial: Trial, criteria: Criterion[], reach: Reach): Region {
  const { endpoint } = trial;
  const control = samplingOf(endpoint, trial.control!, reach.control);
  const treatment = samplingOf(endpoint, trial.treatment!, reach.treatment);
  const { rule, turns, step } = boundariesOf(trial, criteria, control, treatment.span);
  let lower = new Float64Array(rule.points.length).fill(-Infinity);
  let upper = new Float64Array(rule.points.length).fill(Infinity);
  for (const [index, own] of turns.entries()) {
    if (criteria[index]!.above === undefined)
      upper = upper.map((end, position) => Math.min(end, own[position]! - step));
    else lower = lower.map((end, position) => Math.max(end, own[position]!));
  }
  const chanceAt = (position: number) => treatment.between(lower[position]!, upper[position]!);
  return {
    chance(trueControl, trueTreatment) {
      control.assume(trueControl);
      treatment.assume(trueTreatment);
      return Math.min(control.average(rule, chanceAt), 1);
    },
    outline() {
      const stride = Math.ceil(rule.points.length / MOST_OUTLINE_POINTS);
      const shown = [...rule.points.keys()].filter((position) => position % stride === 0);
      return {
        arms: 2,
        discrete: endpoint.discrete,
        control: shown.map((position) => rule.points[position]!),
        treatment: shown.map((position) => intervalIn(treatment.span, lower[position]!, upper[position]!)),
        treatmentSpan: treatment.span,
      };
    },
  };
}

export const regionOf = (trial: Trial, criteria: Criterion[], reach: Reach): Region =>
  (trial.control && trial.treatment ? twoArms : oneArm)(trial, criteria, reach);
