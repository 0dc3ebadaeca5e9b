import { probit, sum } from "../numerics/special";
import type { Figure } from "../result";
import type { LifeTable } from "../schema/types";
import type { KaplanMeier } from "./types";

const ROUNDING = 1e-10;
/** As many as a plot can show. */
export const PLOTTED_STEPS = 500;

/** A curve that rests at exactly one half has its median halfway along that stretch, or up to the last time. */
function halfTime(times: number[], curve: Figure[]): Figure {
  const firstAtMost = (bound: number) => times[curve.findIndex((value) => value !== null && value <= bound)];
  const reached = firstAtMost(0.5 + ROUNDING);
  return reached === undefined ? null : (reached + (firstAtMost(0.5 - ROUNDING) ?? times.at(-1)!)) / 2;
}

/** Keeps the steps that can be seen in a plot. Each takes the events and censorings of those left out before it. */
function thinned(curve: KaplanMeier, steps: number): KaplanMeier {
  const { time, survival } = curve;
  const cell = (row: number) => Math.floor(((time[row]! / time.at(-1)! + 1 - survival[row]!) * steps) / 2);
  const kept = [...time.keys()].filter((row) => row + 1 === time.length || cell(row) !== cell(row + 1));
  const firsts = [0, ...kept.slice(0, -1).map((row) => row + 1)];
  const at = <Value>(column: Value[], rows = kept) => rows.map((row) => column[row]!);
  const summed = (column: number[]) => kept.map((row, index) => sum(column.slice(firsts[index], row + 1)));
  return {
    ...curve,
    time: at(time),
    atRisk: at(curve.atRisk, firsts),
    events: summed(curve.events),
    censored: summed(curve.censored),
    survival: at(survival),
    lower: at(curve.lower),
    upper: at(curve.upper),
  };
}

/** The product-limit estimate of survival. With more times than `steps`, neighbouring ones are drawn as one. */
export function kaplanMeier(
  { times: time, events, censored }: LifeTable,
  {
    level = 0.95,
    riskTimes = [],
    steps = Infinity,
  }: { level?: number; riskTimes?: number[]; steps?: number } = {},
): KaplanMeier {
  const deviations = probit((1 + level) / 2);
  const [atRisk, survival, lower, upper]: [number[], number[], Figure[], Figure[]] = [[], [], [], []];
  let [left, share, variance] = [sum(events) + sum(censored), 1, 0];
  for (const [row, failed] of events.entries()) {
    if (failed > 0) {
      share *= 1 - failed / left;
      variance += failed / (left * (left - failed));
    }
    const spread = Math.exp((deviations * Math.sqrt(variance)) / -Math.log(share));
    const hasInterval = share > 0 && share < 1;
    atRisk.push(left);
    survival.push(share);
    lower.push(hasInterval ? share ** spread : null);
    upper.push(hasInterval ? share ** (1 / spread) : null);
    left -= failed + censored[row]!;
  }
  const curve = {
    time,
    atRisk,
    events,
    censored,
    survival,
    lower,
    upper,
    medianTime: {
      median: halfTime(time, survival),
      lower: halfTime(time, lower),
      upper: halfTime(time, upper),
    },
    numbersAtRisk: riskTimes.map((each) => atRisk[time.findIndex((own) => own >= each)] ?? 0),
  };
  return time.length > steps ? thinned(curve, steps) : curve;
}

/** Round times from 0 to at most `end`, at which to give the numbers at risk. */
export function riskTimesUpTo(end: number): number[] {
  const power = 10 ** Math.floor(Math.log10(end / 7));
  const step = [1, 2, 5, 10].find((multiple) => end / (multiple * power) <= 7)! * power;
  return Array.from({ length: Math.floor(end / step + ROUNDING) + 1 }, (_, index) =>
    Number((index * step).toPrecision(12)),
  );
}
