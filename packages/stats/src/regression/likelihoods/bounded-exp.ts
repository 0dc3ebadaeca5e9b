// The numbers are written in place because a bundler makes variables of named ones, which slows the hottest loops.

/** Far beyond any predictor with weight, and small enough that products of exponentials stay finite. */
export const bounded = (x: number): number => (x > 200 ? 200 : x < -200 ? -200 : x);

/** At every sixteenth within those bounds. */
const TABLE = Float64Array.from({ length: 6401 }, (_, index) => Math.exp(index / 16 - 200));

/** exp(bounded(x)) to 14 digits, from a table and a Taylor series. `Math.exp` would be most of a fit's time. */
export function boundedExp(x: number): number {
  const within = bounded(x);
  const index = (within * 16 + 3200.5) | 0;
  const r = within - (index - 3200) * (1 / 16);
  const square = r * r;
  return (
    TABLE[index]! *
    (1 + r + square * (1 / 2 + r * (1 / 6) + square * (1 / 24 + r * (1 / 120) + square * (1 / 720))))
  );
}
