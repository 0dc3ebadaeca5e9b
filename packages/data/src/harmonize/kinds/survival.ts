import { positive } from "@priorwork/stats/schema";
import { censoredAt, readFollowUp } from "../follow-up";
import { convertTime } from "../numbers";
import { type FollowUp, timesOutcome } from "../outcomes";
import type { Run } from "../run";
import {
  HOURS_IN,
  LONGEST_YEARS,
  missingCodes,
  name,
  stepOf,
  timeUnit,
  type TimeUnit,
  whenExcluding,
} from "../schema-parts";
import { countOf, missingInWords, timeInWords } from "../words";
import { defineKind } from "./kind";

const schema = stepOf("survival", {
  time: name,
  unit: timeUnit,
  /** The unit of the life table and of the cutoff, where that is not the column's. */
  to: timeUnit.optional(),
  cutoff: positive.optional(),
  missing: missingCodes,
  whenTimeMissing: whenExcluding,
  whenImpossible: whenExcluding,
});

/** Days that are taken for months or years mostly show as a follow-up that nobody lives through. */
function warnOfUnit(run: Run, column: string, times: Float64Array, unit: TimeUnit): void {
  const limit = (LONGEST_YEARS * HOURS_IN.years) / HOURS_IN[unit];
  const { length } = run.where((row) => Number.isFinite(times[row]) && (times[row] ?? 0) > limit);
  if (length === 0) return;
  run.warn(
    "doubtfulTime",
    `In ${countOf(length, "row")}, ${column} is over ${LONGEST_YEARS} years if it is in ${unit}. ` +
      "Check its unit, and whether such a value is a code for missing.",
  );
}

function warnOfZeros(run: Run, column: string, { times }: FollowUp): void {
  const { length } = run.where((row) => times[row] === 0);
  if (length === 0) return;
  run.warn(
    "zeroTime",
    `In ${countOf(length, "row")}, ${column} is 0. They stay in: they add no time at risk, ` +
      "and an event among them counts in the first interval.",
  );
}

export const survival = defineKind(schema, {
  inWords: ({ time, unit, to = unit, cutoff, missing }) =>
    `Follow up until ${time}, in ${unit}${to === unit ? "" : ` converted to ${to}`}` +
    (cutoff === undefined ? "" : `, censored at ${timeInWords(cutoff, to)}`) +
    missingInWords(missing),

  apply(step, run) {
    const { unit, to = unit, cutoff } = step;
    const { status, times } = readFollowUp(run, step);
    run.timing = { cutoff: cutoff ?? null, cuts: null, timeUnit: to };
    const converted = (values: Float64Array) =>
      to === unit ? values : values.map((time) => convertTime(time, unit, to));
    const followUp = censoredAt(run, cutoff, status, {
      values: converted(times.values),
      clearUntil: times.clearUntil && converted(times.clearUntil),
    });
    run.outcome = timesOutcome(followUp);
    warnOfUnit(run, times.column.name, times.values, unit);
    warnOfZeros(run, times.column.name, followUp);
  },
});
