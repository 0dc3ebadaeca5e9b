import { readNumbers, TIME_SPAN, unitInForce, UNUSABLE } from "./numbers";
import { EVENT, NON_EVENT, UNSETTLED } from "./outcomes";
import type { Run } from "./run";
import type { TimeUnit } from "./schema-parts";
import type { Choice } from "./types";

type TimedStep = {
  time: string;
  unit?: TimeUnit;
  cutoff?: number;
  cuts?: number[];
  whenTimeMissing?: Choice;
  whenImpossible?: "exclude";
};

/** Pairs a copy of the binary outcome with its times. A row without a usable time is unsettled. */
export function readFollowUp(run: Run, step: TimedStep) {
  if (run.timing && run.outcome?.endpoint !== "count") {
    run.refuse("step", 'Must be the only window or intervals step. Intervals take a "cutoff" of their own.');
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
