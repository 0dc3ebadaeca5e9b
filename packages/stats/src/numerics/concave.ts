import type { Peaked } from "./bell";
import { BELL_SHAPED, CheckedSum } from "./checked-sum";
import { integrate, quadrature } from "./quadrature";
import { LOG_SQRT_2PI } from "./special";

/** In standard deviations. The trapezoid rule's error for a normal is then 1e-13. */
const STEP = 0.8;
/** A sum stops after a term this small. The next is some hundred times smaller. */
export const NEGLIGIBLE_SHARE = 1e-8;
/** A term this far below the first, in logs, need not be known well. */
const ROUGH = 17;
/** The same for the general rule, whose first term may be a poor guess at the peak. */
const FAINT = 45;
const MOST_NODES_A_SIDE = 120;

/** A function's integral, and the mean and variance of the distribution that it is proportional to. */
export type Mass = { logTotal: number; mean: number; variance: number };

/** The step that resolves a peak of this width and, at once, the function's own `detail`. */
export const stepFor = (width: number, detail: number): number =>
  1 / Math.sqrt(1 / (STEP * width) ** 2 + 1 / detail ** 2);

/**
 * Measures f(peak + t) · exp(slope · t − bend · t²) in t, by even steps outwards. Absent unless coarser rules on the
 * same nodes agree.
 */
function evenRule(f: Peaked, peak: number, slope: number, bend: number, step: number): Mass | undefined {
  const origin = f.logAt(peak, -Infinity);
  const sum = new CheckedSum();
  sum.add(0, 1);
  let total = 1;
  let first = 0;
  let second = 0;
  for (let direction = -1; direction <= 1; direction += 2) {
    for (let index = direction, mass = 1; mass > NEGLIGIBLE_SHARE * total; index += direction) {
      if (index * direction > MOST_NODES_A_SIDE) return undefined;
      const t = index * step;
      const rest = (slope - bend * t) * t - origin;
      mass = Math.exp(f.logAt(peak + t, -ROUGH - rest) + rest);
      sum.add(index, mass);
      total += mass;
      first += t * mass;
      second += t * t * mass;
    }
  }
  if (!(total < Infinity && sum.isSettled(0, BELL_SHAPED))) return undefined;
  const mean = first / total;
  return { logTotal: origin + Math.log(total * step), mean, variance: second / total - mean * mean };
}

const quickly = (f: Peaked, peak: number, slope: number, bend: number, step: number) =>
  evenRule(f, peak, slope, bend, step) ?? evenRule(f, peak, slope, bend, step / 2);

/** Measures f(x) · exp(tilt · x), where log f is concave. `detail` is a step that resolves features other than its peak. */
export function massOf(f: Peaked, detail: number, tilt = 0): Mass {
  const { centre, scale } = f.landmark;
  const peak = centre + tilt * scale * scale;
  const quick = quickly(f, peak, tilt, 0, stepFor(scale, detail));
  if (quick)
    return { logTotal: quick.logTotal + tilt * peak, mean: peak + quick.mean, variance: quick.variance };
  const floor = f.logAt(centre) + tilt * centre - FAINT;
  const { logTotal, nodes, step } = quadrature((x) => f.logAt(x, floor - tilt * x) + tilt * x, [f.landmark]);
  const average = (value: (x: number) => number) =>
    nodes.reduce((total, { x, logMass }) => total + step * Math.exp(logMass - logTotal) * value(x), 0);
  const mean = centre + average((x) => x - centre);
  return { logTotal, mean, variance: average((x) => (x - mean) ** 2) };
}

/** log E[f(θ)] for θ ~ Normal(x, sd²), where log f is concave. */
export function blur(f: Peaked, x: number, sd: number, detail: number): number {
  const { centre, scale } = f.landmark;
  const gap = centre - x;
  const variance = sd * sd + scale * scale;
  // Were f normal, the product would peak here. It is placed from each side apart, so that rounding blurs neither.
  const fromX = (gap * sd * sd) / variance;
  const peak = sd < scale ? x + fromX : centre - (gap * scale * scale) / variance;
  const width = (sd * scale) / Math.sqrt(variance);
  const bend = 0.5 / (sd * sd);
  const logFactor = -Math.log(sd) - LOG_SQRT_2PI;
  const quick = quickly(f, peak, -gap / variance, bend, stepFor(width, detail));
  if (quick) return quick.logTotal - bend * fromX * fromX + logFactor;
  const narrower = sd < scale ? { centre: -fromX, scale: sd } : { centre: centre - peak, scale };
  const floor = f.logAt(peak) - bend * fromX * fromX - FAINT;
  const logProduct = (t: number) => {
    const fall = bend * (fromX + t) ** 2;
    return f.logAt(peak + t, floor + fall) - fall;
  };
  return logFactor + integrate(logProduct, [{ centre: 0, scale: width }, narrower]);
}
