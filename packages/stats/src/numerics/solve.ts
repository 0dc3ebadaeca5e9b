import { AccuracyError } from "./accuracy-error";

/** Where to start, and the distance over which the function changes by about one. */
export type Start = { centre: number; scale: number };

/** The search runs over asinh of the distance, linear within this many scales and logarithmic beyond. */
const LINEAR_RANGE = 8;
/** 1e34 scales away. */
const SEARCH_LIMIT = 77 * LINEAR_RANGE;
const MOST_STEPS = 300;

/**
 * The root of an increasing function, by secant steps kept inside a bracket. ±Infinity if there is none within
 * 1e34 scales.
 */
export function solveIncreasing(
  f: (x: number) => number,
  { centre, scale }: Start,
  tolerance = 1e-10,
): number {
  const pointAt = (t: number) => centre + scale * LINEAR_RANGE * Math.sinh(t / LINEAR_RANGE);
  let low = -Infinity;
  let high = Infinity;
  let t = 0;
  let slope = 1;
  let lastValue = 0;
  let lastStep = Infinity;
  let olderStep = Infinity;
  for (let count = 0; count < MOST_STEPS; count++) {
    const value = f(pointAt(t));
    if (Number.isNaN(value)) break;
    if (Math.abs(value) <= tolerance) return pointAt(t);
    if (value < 0) low = t;
    else high = t;
    if (high - low <= tolerance / 10) return pointAt(t);
    if (low >= SEARCH_LIMIT) return Infinity;
    if (high <= -SEARCH_LIMIT) return -Infinity;
    if (count > 0) slope = (value - lastValue) / lastStep;

    let step = -value / slope;
    const stalls = !(t + step > low && t + step < high && Math.abs(step) < Math.abs(olderStep) / 2);
    const stride = 4 + Math.abs(t);
    if (stalls && Number.isFinite(high - low)) step = (low + high) / 2 - t;
    else if (stalls || Math.abs(step) > stride) step = -Math.sign(value) * stride;
    const next = Math.max(-SEARCH_LIMIT, Math.min(t + step, SEARCH_LIMIT));
    olderStep = lastStep;
    lastStep = next - t;
    lastValue = value;
    t = next;
  }
  throw new AccuracyError("an equation could not be solved");
}
