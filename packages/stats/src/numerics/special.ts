import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";
import gammaln from "@stdlib/math-base-special-gammaln";

export const LOG_SQRT_2PI = 0.5 * Math.log(2 * Math.PI);

export { sum } from "./sum";

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** log(1 + eˣ) */
export const softplus = (x: number): number => Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));

export const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

export function logSumExp(logs: readonly number[]): number {
  let peak = -Infinity;
  for (let i = 0; i < logs.length; i++) peak = Math.max(peak, logs[i]!);
  if (logs.length === 1 || !Number.isFinite(peak)) return peak;
  let total = 0;
  for (let i = 0; i < logs.length; i++) total += Math.exp(logs[i]! - peak);
  return peak + Math.log(total);
}

export const normalBelow = (z: number): number => 0.5 * erfc(-z * Math.SQRT1_2);

/** The normal quantile, kept finite at 0 and 1 so that a root finder can use it. */
export const probit = (probability: number): number =>
  -Math.SQRT2 * erfcinv(2 * clamp(probability, 1e-300, 1 - Number.EPSILON));

/** log(xˣe⁻ˣ / Γ(x)). Large arguments use Stirling's series, because the direct terms cancel. */
export function logGammaPeak(x: number): number {
  if (x < 30) return x * Math.log(x) - x - gammaln(x);
  const square = x * x;
  const remainder = (1 / 12 - (1 / 360 - (1 / 1260 - 1 / (1680 * square)) / square) / square) / x;
  return 0.5 * Math.log(x) - LOG_SQRT_2PI - remainder;
}
