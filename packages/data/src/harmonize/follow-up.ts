import { type Numbers, readNumbers, TIME_SPAN, unitInForce, UNUSABLE } from "./numbers";
import { EVENT, type FollowUp, NON_EVENT, totalsIn, UNSETTLED } from "./outcomes";
import type { Run } from "./run";
import type { Code, TimeUnit } from "./schema-parts";
import type { Choice } from "./types";
import { countOf } from "./words";

type TimedStep = {
  time: string;
  unit?: TimeUnit;
  cutoff?: number;
  cuts?: number[];
  missing?: Code[];
  whenTimeMissing?: Choice;
  whenImpossible?: "exclude";
};

/** Pairs a copy of the binary outcome with its times. A row without a usable time is unsettled. */
export function readFollowUp(run: Run, step: TimedStep) {
  if (run.timing && run.outcome?.endpoint !== "count") {
    run.refuse(
      "step",
      'Must be the only window, survival or intervals step. Each takes a "cutoff" of its own.',
    );
  }
  const status = run.outcome?.status?.slice();
  if (!status) run.refuse("step", "Must come after a recode, composite or threshold step.");
  const times = readNumbers(run, "time", step.time, TIME_SPAN, step);
  const timeUnit = unitInForce(run, "unit", step.unit, times) ?? null;
  run.timing = { cutoff: step.cutoff ?? null, cuts: step.cuts ?? null, timeUnit };

  const { values, column } = times;
  const rows = run.where(
    (row) => Number.isNaN(values[row]) && (status[row] === EVENT || status[row] === NON_EVENT),
  );
  run.flag({ code: "missingTime", rows, column }, step.whenTimeMissing);
  if (step.whenTimeMissing !== "asRecorded") for (const row of rows) status[row] = UNSETTLED;
  for (const row of run.rows) if (values[row] === UNUSABLE) status[row] = UNSETTLED;
  return { status, times };
}

/** A time and a cutoff that were converted from another unit may differ in their last digits. */
const AT_CUTOFF = 1 + 1e-11;

/** Of every row whose outcome and time are known. */
function recordedTimes({ allRows, recordedOutcome }: Run, values: Float64Array) {
  const status = recordedOutcome?.status ?? new Uint8Array();
  const isKnown = (row: number) =>
    Number.isFinite(values[row]) && (status[row] === EVENT || status[row] === NON_EVENT);
  return totalsIn({ times: values, events: status }, allRows.filter(isKnown)) ?? undefined;
}

/** Ends everyone's follow-up at the cutoff. An event at the cutoff counts. */
export function censoredAt(
  run: Run,
  cutoff: number | undefined,
  status: Uint8Array,
  { values, clearUntil }: Pick<Numbers, "values" | "clearUntil">,
): FollowUp {
  run.recordedTimes = recordedTimes(run, values);
  const end = cutoff ?? Infinity;
  const times = new Float64Array(values.length).fill(NaN);
  const events = new Uint8Array(values.length);
  for (const row of run.rows) {
    const time = values[row] ?? NaN;
    if (status[row] !== EVENT && status[row] !== NON_EVENT) continue;
    times[row] = time * AT_CUTOFF >= end ? end : time + 0;
    events[row] = Number(status[row] === EVENT && time <= end * AT_CUTOFF);
  }
  const isUnseen = (row: number) =>
    status[row] === EVENT && (clearUntil?.[row] ?? 0) * AT_CUTOFF < (times[row] ?? NaN);
  const unseen = clearUntil ? run.where(isUnseen).length : 0;
  if (unseen > 0) {
    run.warn(
      "unseenComponent",
      `In ${countOf(unseen, "row")} a component was missing or censored before the event. ` +
        "The recorded event is taken as the first, which may overstate the time at risk.",
    );
  }
  return { times, events };
}
