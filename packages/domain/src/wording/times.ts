// What is said of a model of times to an event before it is fitted.
import type { CutRule, Model, NormalSpec, PriorSpec, Quantiles } from "@priorwork/stats/schema";
import type { Measure } from "../plan";
import { formatInterval, formatRecorded, formatStated, formatValue, withUnit } from "./figures";
import { inList } from "./lists";
import { REACH } from "./scales";

type Unit = Pick<Measure, "unit">;

/** "3, 6 and 12 months". */
export const timesInWords = (times: number[], measure: Unit): string =>
  withUnit(inList(times.map(formatRecorded)), measure);

/** "0 to 3", "3 to 6", "After 6". */
export const intervalNames = (cuts: number[]): string[] =>
  [0, ...cuts].map((start, index) => {
    const end = cuts[index];
    if (end !== undefined) return `${formatRecorded(start)} to ${formatRecorded(end)}`;
    return start === 0 ? "All follow-up" : `After ${formatRecorded(start)}`;
  });

export function cutRuleInWords({ rule, intervals, of }: CutRule): string {
  const whose = of === "history" ? "the history" : "the current trial's arms together";
  if (intervals === 1) return "one interval";
  return rule === "eventQuantiles"
    ? `up to ${intervals} intervals with equal numbers of events in ${whose}`
    : `up to ${intervals} intervals of equal width to the last event in ${whose}`;
}

/** Follows "Cut points:". A rule on the current trial has none of its own until there are data. */
export function cutsInWords({ cuts = [], cutRule }: Pick<Model, "cuts" | "cutRule">, measure: Unit): string {
  const times = cuts.length > 0 ? timesInWords(cuts, measure) : "none, so one constant hazard";
  if (!cutRule) return times;
  const rule = `a rule of ${cutRuleInWords(cutRule)}`;
  return cutRule.of === "current" ? rule : `${times} (by ${rule})`;
}

/** Beyond it, a range's ends are hundreds of millions of times apart, and tell nobody anything. */
export const WIDEST_LOG_SD = 5;

/** The middle 95% of a ratio whose logarithm is normal. */
export const ratioRange = (sd: number, mean = 0) => ({
  lower: Math.exp(mean - REACH * sd),
  upper: Math.exp(mean + REACH * sd),
});

/** A gamma's shape is a number of events, which says more of a weak prior than its far-flung quantiles do. */
export function eventsWorthInWords(prior: PriorSpec, { endpoint }: Measure): string | undefined {
  if (endpoint !== "timeToEvent" || prior.family !== "gamma") return undefined;
  const events = prior.shape < 1 ? "of an event" : prior.shape === 1 ? "event" : "events";
  return `Worth ${formatStated(prior.shape)} ${events} in each interval.`;
}

/** Whether an interval of a time or a hazard is too wide to tell anybody anything. */
export const isUnbounded = ({ lower, upper }: Quantiles): boolean =>
  lower === null || upper === null || upper > 1e6 * lower;

/** A prior on the log hazard ratio, as hazard ratios. */
export function effectPriorInWords({ mean, sd }: Omit<NormalSpec, "family">): string {
  const range = sd > WIDEST_LOG_SD ? "practically any value" : formatInterval(ratioRange(sd, mean));
  const median = formatValue(Math.exp(mean), { name: "", unit: "", factor: 1 });
  return `Its median is a hazard ratio of ${median}, and its 95% interval is ${range}.`;
}
