import { positive } from "@priorwork/stats/schema";
import { assume } from "../binary";
import { readFollowUp } from "../follow-up";
import { binaryOutcome, EVENT, NON_EVENT } from "../outcomes";
import { choiceOf, name, stepOf, timeUnit, whenClassifying, whenExcluding } from "../schema-parts";
import { timeInWords } from "../words";
import { defineKind } from "./kind";

const schema = stepOf("window", {
  time: name,
  cutoff: positive,
  unit: timeUnit.optional(),
  whenUnobserved: whenClassifying,
  whenTimeMissing: choiceOf("exclude", "asRecorded").optional(),
  whenImpossible: whenExcluding,
});

export const window = defineKind(schema, {
  inWords: ({ time, cutoff, unit }) => `Count events where ${time} is at most ${timeInWords(cutoff, unit)}`,

  apply(step, run) {
    const { status, times } = readFollowUp(run, step);
    const { column, values, clearUntil = values } = times;
    for (const row of run.rows) {
      if (status[row] === EVENT && (values[row] ?? NaN) > step.cutoff) status[row] = NON_EVENT;
    }
    const rows = run.where(
      (row) =>
        status[row] === NON_EVENT && !Number.isNaN(values[row]) && (clearUntil[row] ?? 0) < step.cutoff,
    );
    const detail = timeInWords(step.cutoff, run.timing?.timeUnit ?? undefined);
    run.flag({ code: "followUpTooShort", rows, column, detail }, step.whenUnobserved);
    assume(status, rows, step.whenUnobserved);
    run.outcome = binaryOutcome(status);
  },
});
