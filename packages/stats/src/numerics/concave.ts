import type { Peaked } from "./bell";
import { BELL_SHAPED, CheckedSum } from "./checked-sum";
import type { Landmark } from "./coordinate";
import { integrate, type LogFunction, quadrature } from "./quadrature";
import { LOG_SQRT_2PI } from "./special";

/** In standard deviations. The trapezoid rule's error for a normal is then 1e-13. */
const STEP = 0.8;
export const NEGLIGIBLE_SHARE = 1e-10;
const MOST_NODES_A_SIDE = 120;

/** A function's integral, and the mean and variance of the distribution that it is proportional to. */
export type Mass = { logTotal: number; mean: number; variance: number };

/** The step that resolves a peak of this width and, at once, the function's own `detail`. */
export const stepFor = (width: number, detail: number): number =>
  1 / Math.sqrt(1 / (STEP * width) ** 2 + 1 / detail ** 2);

/** Even steps outwards from 0. Absent unless coarser rules on the same nodes agree. */
function evenRule(logF: LogFunction, step: number): Mass | undefined {
  const origin = logF(0);
  const sum = new CheckedSum();
  sum.add(0, 1);
  let total = 1;
  let first = 0;
  let second = 0;
  for (let direction = -1; direction <= 1; direction += 2) {
    for (let index = direction, mass = 1; mass > NEGLIGIBLE_SHARE * total; index += direction) {
      if (index * direction > MOST_NODES_A_SIDE) return undefined;
      mass = Math.exp(logF(index * step) - origin);
      sum.add(index, mass);
      total += mass;
      first += index * mass;
      second += index * index * mass;
    }
  }
  if (!(second < Infinity && sum.isSettled(0, BELL_SHAPED))) return undefined;
  const mean = first / total;
  const variance = (second / total - mean * mean) * step * step;
  return { logTotal: origin + Math.log(total * step), mean: mean * step, variance };
}

const quickly = (logF: LogFunction, step: number) => evenRule(logF, step) ?? evenRule(logF, step / 2);

/** Measures a concave log function, given a guess at its peak. `detail` is a step that resolves its other features. */
export function massOf(logF: LogFunction, guess: Landmark, detail: number): Mass {
  const quick = quickly((offset) => logF(guess.centre + offset), stepFor(guess.scale, detail));
  if (quick) return { logTotal: quick.logTotal, mean: guess.centre + quick.mean, variance: quick.variance };
  const { logTotal, nodes, step } = quadrature(logF, [guess]);
  const average = (value: (x: number) => number) =>
    nodes.reduce((total, { x, logMass }) => total + step * Math.exp(logMass - logTotal) * value(x), 0);
  const mean = guess.centre + average((x) => x - guess.centre);
  return { logTotal, mean, variance: average((x) => (x - mean) ** 2) };
}

/** log E[f(θ)] for θ ~ Normal(x, sd²), where log f is concave. */
export function blur(f: Peaked, x: number, sd: number, detail: number): number {
  if (sd === 0) return f.logAt(x);
  const { centre, scale } = f.landmark;
  const gap = centre - x;
  const variance = sd * sd + scale * scale;
  // Were f normal, the product would peak here. It is placed from each side apart, so that rounding blurs neither.
  const fromX = (gap * sd * sd) / variance;
  const peak = sd < scale ? x + fromX : centre - (gap * scale * scale) / variance;
  const width = (sd * scale) / Math.sqrt(variance);
  const logProduct = (offset: number) => f.logAt(peak + offset) - 0.5 * ((fromX + offset) / sd) ** 2;
  const logTotal =
    quickly(logProduct, stepFor(width, detail))?.logTotal ??
    integrate(logProduct, [
      { centre: 0, scale: width },
      sd < scale ? { centre: -fromX, scale: sd } : { centre: centre - peak, scale },
    ]);
  return logTotal - Math.log(sd) - LOG_SQRT_2PI;
}
