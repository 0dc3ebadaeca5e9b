import type { z } from "zod";
import { probit } from "../numerics/special";
import type { Figure, Quantiles } from "../result";
import { between, LIMITS, listOf, record } from "../schema/fields";
import { parseOrRefuse } from "../schema/refusal";
import { countBefore, type FollowUp, sortedTimes } from "./participants";

/** One entry for each distinct time. The curve is 1 before the first, and takes each value from its time on. */
export type KaplanMeier = {
  time: number[];
  /** Just before the time. Those censored at a time are still at risk of its events. */
  atRisk: number[];
  events: number[];
  censored: number[];
  survival: number[];
  /** Greenwood's interval on the log(−log) scale. It is `null` where survival is 1 or 0. */
  lower: Figure[];
  upper: Figure[];
  /** Where the curve and its interval reach one half; `null` if one never does. */
  medianTime: Quantiles;
  /** At each of the times that were asked for. */
  numbersAtRisk: number[];
};

const optionsSchema = record({
  level: between(0.01, 0.9999).default(0.95),
  riskTimes: listOf(between(0, LIMITS.magnitude), 1000).default([]),
});

const ROUNDING = 1e-10;

/** A curve that rests at exactly one half has its median halfway along that stretch, or up to the last time. */
function halfTime(times: number[], curve: Figure[]): Figure {
  const firstAtMost = (bound: number) => times[curve.findIndex((value) => value !== null && value <= bound)];
  const reached = firstAtMost(0.5 + ROUNDING);
  return reached === undefined ? null : (reached + (firstAtMost(0.5 - ROUNDING) ?? times.at(-1)!)) / 2;
}

/** The product-limit estimate of survival. Throws a `Refusal`. */
export function kaplanMeier(followUp: FollowUp, options: z.input<typeof optionsSchema> = {}): KaplanMeier {
  const { level, riskTimes } = parseOrRefuse(optionsSchema, options);
  const { all, ofEvents } = sortedTimes(followUp);
  const deviations = probit((1 + level) / 2);
  const curve: Omit<KaplanMeier, "medianTime" | "numbersAtRisk"> = {
    time: [],
    atRisk: [],
    events: [],
    censored: [],
    survival: [],
    lower: [],
    upper: [],
  };
  for (let gone = 0, failed = 0, survival = 1, variance = 0; gone < all.length;) {
    const time = all[gone]!;
    const atRisk = all.length - gone;
    const leaving = countBefore(all, time, true) - gone;
    const events = countBefore(ofEvents, time, true) - failed;
    survival *= 1 - events / atRisk;
    variance += events / (atRisk * (atRisk - events));
    const spread = Math.exp((deviations * Math.sqrt(variance)) / -Math.log(survival));
    const hasInterval = survival > 0 && survival < 1;
    curve.time.push(time);
    curve.atRisk.push(atRisk);
    curve.events.push(events);
    curve.censored.push(leaving - events);
    curve.survival.push(survival);
    curve.lower.push(hasInterval ? survival ** spread : null);
    curve.upper.push(hasInterval ? survival ** (1 / spread) : null);
    gone += leaving;
    failed += events;
  }
  const { time, survival, lower, upper } = curve;
  return {
    ...curve,
    medianTime: {
      median: halfTime(time, survival),
      lower: halfTime(time, lower),
      upper: halfTime(time, upper),
    },
    numbersAtRisk: riskTimes.map((each) => all.length - countBefore(all, each)),
  };
}
