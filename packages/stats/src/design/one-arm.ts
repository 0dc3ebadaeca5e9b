import type { Side } from "../distributions/component";
import { crossings } from "../numerics/crossings";
import { probit } from "../numerics/special";
import { boundOf, exceeds } from "../report/inference";
import type { Criterion } from "../schema/types";
import { firstTrue } from "./first-true";
import { outcomeSpread } from "./sampling";
import { controlPosterior, judged, type Trial } from "./trial";
import type { Span } from "./types";

/** A self-adapting weight can turn the verdict several times, so outcomes are tried this often in a standard error. */
const TRIES_PER_ERROR = 6;

/** Outcomes from the first to the second, ends included. */
export type Stretch = [number, number];

/** The stretches in which one criterion is met, given the outcomes at which its verdict turns. */
function stretchesFrom(turns: number[], startsMet: boolean, step: number): Stretch[] {
  const ends = [...(startsMet ? [-Infinity] : []), ...turns, Infinity];
  const stretches: Stretch[] = [];
  for (let end = 1; end < ends.length; end += 2) stretches.push([ends[end - 1]!, ends[end]! - step]);
  return stretches;
}

function stretchesOf(trial: Trial, criterion: Criterion, { from, to }: Span): Stretch[] {
  const [value, side] = boundOf(criterion);
  const bound = criterion.probability;
  const tailAt = (outcome: number, wanted: Side) =>
    judged(trial, controlPosterior(trial, outcome), outcome).tail(value, wanted);
  const isMet = (outcome: number) => exceeds(tailAt(outcome, side), bound);
  const isMonotone = !trial.adaptive || !trial.control;

  if (trial.endpoint.discrete && isMonotone) {
    const hasTurned = (events: number) => isMet(events) === (side === "above");
    return stretchesFrom([firstTrue(hasTurned, (from + to) >> 1, from, to)], side === "below", 1);
  }
  if (trial.endpoint.discrete) {
    const verdicts = Array.from({ length: to - from + 1 }, (_, index) => isMet(from + index));
    const turns = verdicts.flatMap((met, index) =>
      index > 0 && met !== verdicts[index - 1] ? from + index : [],
    );
    return stretchesFrom(turns, verdicts[0]!, 1);
  }
  const { sd } = outcomeSpread(trial.endpoint, (trial.control ?? trial.treatment)!, 0);
  const steps = isMonotone ? 1 : Math.ceil((TRIES_PER_ERROR * (to - from)) / sd);
  // On the probit scale it is nearly a straight line, and the smaller tail has the more digits.
  const other = side === "above" ? "below" : "above";
  const margin =
    bound > 0.5
      ? (outcome: number) => -probit(tailAt(outcome, other)) - probit(bound)
      : (outcome: number) => probit(tailAt(outcome, side)) - probit(bound);
  const tried = Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) * step) / steps);
  return stretchesFrom(crossings(margin, tried), margin(from) > 0, 0);
}

const overlap = (some: Stretch[], others: Stretch[]): Stretch[] =>
  some
    .flatMap(([a, b]) => others.map(([c, d]): Stretch => [Math.max(a, c), Math.min(b, d)]))
    .filter(([lower, upper]) => lower <= upper);

/** The outcomes that meet every criterion, in a trial with one arm's data. */
export const successfulStretches = (trial: Trial, criteria: Criterion[], span: Span): Stretch[] =>
  criteria.map((criterion) => stretchesOf(trial, criterion, span)).reduce(overlap);
