import { AccuracyError } from "./accuracy-error";

// Each function gives a tail probability divided by the density on the link scale. Library incomplete beta and
// gamma functions take the response-scale value, which underflows where shapes near zero put much of their mass.

const TOLERANCE = 1e-14;
const MOST_TERMS = 100_000;
const TINY = 1e-300;

/**
 * The lower tail of Beta(a, b) at x, given `bx` = b·x; with x = 0, that of a unit-rate gamma at `bx`.
 * DLMF 8.17.22 by Lentz's method. Converges quickly below the mean.
 */
export function lowerTailRatio(a: number, bx: number, x: number): number {
  let forward = 1;
  let backward = 1 / (1 - (bx + a * x) / (a + 1) || TINY);
  let value = backward;
  for (let m = 1; m < MOST_TERMS; m++) {
    const base = a + 2 * m;
    const even = (m * (bx - m * x)) / ((base - 1) * base);
    backward = 1 / (1 + even * backward || TINY);
    forward = 1 + even / forward || TINY;
    const evenChange = backward * forward;
    const odd = (-(a + m) * (bx + (a + m) * x)) / (base * (base + 1));
    backward = 1 / (1 + odd * backward || TINY);
    forward = 1 + odd / forward || TINY;
    const change = evenChange * backward * forward;
    value *= change;
    if (Math.abs(change - 1) < TOLERANCE) return value / a;
  }
  throw new AccuracyError("a tail probability did not converge");
}

/** The upper tail of a unit-rate gamma at x, by Legendre's fraction. Converges quickly above the mean. */
export function upperGammaRatio(shape: number, x: number): number {
  let denominator = x + 1 - shape;
  let forward = Infinity;
  let backward = 1 / denominator;
  let value = backward;
  for (let m = 1; m < MOST_TERMS; m++) {
    const numerator = m * (shape - m);
    denominator += 2;
    backward = 1 / (denominator + numerator * backward || TINY);
    forward = denominator + numerator / forward || TINY;
    const change = backward * forward;
    value *= change;
    if (Math.abs(change - 1) < TOLERANCE) return value;
  }
  throw new AccuracyError("a tail probability did not converge");
}
