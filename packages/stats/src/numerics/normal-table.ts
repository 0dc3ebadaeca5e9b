import { LOG_SQRT_2PI, normalBelow } from "./special";

const STEPS_PER_UNIT = 64;
const REACH = 8;
/** The distribution function and the density at each step, filled when first used. */
const table = new Float64Array(4 * REACH * STEPS_PER_UNIT + 2);

function fill(cell: number, z: number): void {
  table[cell] = normalBelow(z);
  table[cell + 1] = Math.exp(-0.5 * z * z - LOG_SQRT_2PI);
}

/**
 * The normal distribution function by Taylor's series from a table, for sums that need it many thousands of times.
 * It is good to twelve decimals, and to eight digits in the lower tail as far as 1e-15.
 */
export function quickNormalBelow(z: number): number {
  if (!(Math.abs(z) < REACH)) return z > 0 ? 1 : 0;
  const step = ((z + REACH) * STEPS_PER_UNIT + 0.5) | 0;
  const near = step / STEPS_PER_UNIT - REACH;
  if (table[2 * step] === 0) fill(2 * step, near);
  const h = z - near;
  const square = near * near;
  const series = 1 - h * (near / 2 - h * ((square - 1) / 6 - (h * near * (square - 3)) / 24));
  return table[2 * step]! + table[2 * step + 1]! * h * series;
}
