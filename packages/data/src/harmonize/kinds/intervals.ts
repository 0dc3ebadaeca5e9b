import { listOf, positive } from "@priorwork/stats/schema";
import { ExactSum } from "../exact-sum";
import { readFollowUp } from "../follow-up";
import { EVENT, NON_EVENT, type Outcome } from "../outcomes";
import { demand, name, STEP_LIMITS, stepOf, timeUnit, whenExcluding } from "../schema-parts";
import { countOf, timeInWords } from "../words";
import { defineKind } from "./kind";

const schema = stepOf("intervals", {
  time: name,
  cuts: listOf(positive, STEP_LIMITS.cuts),
  /** Follow-up is censored here. */
  cutoff: positive.optional(),
  unit: timeUnit.optional(),
  whenTimeMissing: whenExcluding,
  whenImpossible: whenExcluding,
}).superRefine(({ cuts, cutoff = Infinity }, context) => {
  cuts.forEach((cut, index) => {
    const previous = cuts[index - 1] ?? 0;
    if (cut <= previous) demand(context, ["cuts", index], `above the cut before it, which is ${previous}`);
    if (cut >= cutoff) demand(context, ["cuts", index], `below the cutoff, which is ${cutoff}`);
  });
});

const timeToEvent = (status: Uint8Array, times: Float64Array, cuts: number[], cutoff: number): Outcome => ({
  endpoint: "timeToEvent",
  summarize(rows) {
    const intervals = [0, ...cuts].map((start, index) => {
      const end = cuts[index] ?? cutoff;
      return { start, end, events: 0, leavers: 0, leaversExposure: new ExactSum() };
    });
    let atRisk = 0;
    for (const row of rows) {
      if (status[row] !== EVENT && status[row] !== NON_EVENT) continue;
      const time = Math.min(times[row] ?? NaN, cutoff);
      const last = intervals.find(({ end }) => time <= end);
      if (!last) continue;
      atRisk++;
      last.leavers++;
      last.leaversExposure.add(time - last.start);
      if (status[row] === EVENT && time === times[row]) last.events++;
    }
    if (atRisk === 0) return null;
    const exposure = intervals.map(({ start, end, leavers, leaversExposure }) => {
      atRisk -= leavers;
      return leaversExposure.total() + (atRisk > 0 ? atRisk * (end - start) : 0);
    });
    return { events: intervals.map(({ events }) => events), exposure };
  },
});

export const intervals = defineKind(schema, {
  inWords: ({ time, cuts, cutoff, unit }) =>
    `Sum events and exposure over ${time}${unit ? `, in ${unit}` : ""}` +
    (cuts.length > 0 ? `, cut at ${cuts.join(", ")}` : "") +
    (cutoff === undefined ? "" : `, censored at ${timeInWords(cutoff, unit)}`),

  apply(step, run) {
    const { status, times } = readFollowUp(run, step);
    const { values, clearUntil } = times;
    const cutoff = step.cutoff ?? Infinity;
    run.outcome = timeToEvent(status, values, step.cuts, cutoff);
    if (!clearUntil) return;
    const { length } = run.where(
      (row) => status[row] === EVENT && (clearUntil[row] ?? 0) < Math.min(values[row] ?? NaN, cutoff),
    );
    if (length === 0) return;
    run.warn(
      "unseenComponent",
      `In ${countOf(length, "row")} a component was missing or censored before the event. ` +
        "The recorded event is taken as the first, which may overstate the time at risk.",
    );
  },
});
