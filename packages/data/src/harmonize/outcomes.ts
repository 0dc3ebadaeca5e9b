import { type ContinuousArm, type CountArm, type LifeTable, lifeTableOf } from "@priorwork/stats/schema";
import { ExactSum } from "./exact-sum";
import type { Figures, OutcomeKind } from "./types";

export const NON_EVENT = 0;
export const EVENT = 1;
export const MISSING = 2;
/** A problem stands in the way. Later steps leave the row alone, so that one fault is reported once. */
export const UNSETTLED = 3;

/** For every row of the table: the time at risk, which is NaN where unknown, and 1 if it ended with the event. */
export type FollowUp = { times: Float64Array; events: Uint8Array };

/** Holds a value for every row of the table. Its summary passes over those that are not known. */
export type Outcome = {
  endpoint: OutcomeKind;
  /** Only a binary outcome has it. */
  status?: Uint8Array;
  /** Only a time to event has it. */
  followUp?: FollowUp;
  /** A continuous outcome, or a count with its exposure. */
  values?: Float64Array;
  exposure?: Float64Array;
  unit?: string;
  summarize(rows: Uint32Array): Figures | null;
  /** What a model takes, where that is more than the flow shows. */
  lifeTable?(rows: Uint32Array): LifeTable;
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

export function totalsIn(followUp: FollowUp, rows: Uint32Array): CountArm | null {
  const exposure = new ExactSum();
  let events = 0;
  for (const row of rows) {
    exposure.add(followUp.times[row] ?? 0);
    events += followUp.events[row] ?? 0;
  }
  return exposure.total() > 0 ? { events, exposure: exposure.total() } : null;
}

export function timesOutcome(followUp: FollowUp): Outcome {
  const known = (rows: Uint32Array) => rows.filter((row) => !Number.isNaN(followUp.times[row]));
  return {
    endpoint: "timeToEvent",
    followUp,
    summarize: (rows) => totalsIn(followUp, known(rows)),
    lifeTable(rows) {
      const picked = (values: ArrayLike<number>) => Array.from(known(rows), (row) => values[row] ?? 0);
      return lifeTableOf({ times: picked(followUp.times), events: picked(followUp.events) });
    },
  };
}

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
