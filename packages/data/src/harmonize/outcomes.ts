import type { ContinuousArm } from "@priorwork/stats/schema";
import { ExactSum } from "./exact-sum";
import type { Figures, OutcomeKind } from "./types";

export const NON_EVENT = 0;
export const EVENT = 1;
export const MISSING = 2;
/** A problem stands in the way. Later steps leave the row alone, so that one fault is reported once. */
export const UNSETTLED = 3;

/** Holds a value for every row of the table. Its summary passes over those that are not known. */
export type Outcome = {
  endpoint: OutcomeKind;
  /** Only a binary outcome has it. */
  status?: Uint8Array;
  unit?: string;
  summarize(rows: Uint32Array): Figures | null;
};

export const binaryOutcome = (status: Uint8Array): Outcome => ({
  endpoint: "binary",
  status,
  summarize(rows) {
    let [events, n] = [0, 0];
    for (const row of rows) {
      if (status[row] === EVENT) events++;
      if (status[row] === EVENT || status[row] === NON_EVENT) n++;
    }
    return n > 0 ? { events, n } : null;
  },
});

/** Of the finite values among these rows; null if they are fewer than two. */
export function meanAndSd(values: Float64Array, rows: Uint32Array): ContinuousArm | null {
  const sum = new ExactSum();
  let [n, least, most] = [0, Infinity, -Infinity];
  for (const row of rows) {
    const value = values[row] ?? NaN;
    if (!Number.isFinite(value)) continue;
    sum.add(value);
    n++;
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  if (n < 2) return null;
  // Rounding must not give equal values a spread.
  const mean = Math.min(Math.max(sum.total() / n, least), most);
  const squares = new ExactSum();
  for (const row of rows) {
    const deviation = (values[row] ?? NaN) - mean;
    if (Number.isFinite(deviation)) squares.add(deviation * deviation);
  }
  return { mean, sd: Math.sqrt(squares.total() / (n - 1)), n };
}
