import { listOf, positive } from "@priorwork/stats/schema";
import { ExactSum } from "../exact-sum";
import { censoredAt, readFollowUp } from "../follow-up";
import type { FollowUp, Outcome } from "../outcomes";
import { demand, name, STEP_LIMITS, stepOf, timeUnit, whenExcluding } from "../schema-parts";
import { timeInWords } from "../words";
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

const byInterval = (followUp: FollowUp, cuts: number[]): Outcome => ({
  endpoint: "timeToEvent",
  followUp,
  summarize(rows) {
    const intervals = [0, ...cuts].map((start, index) => {
      const end = cuts[index] ?? Infinity;
      return { start, end, events: 0, leavers: 0, leaversExposure: new ExactSum() };
    });
    let atRisk = 0;
    for (const row of rows) {
      const time = followUp.times[row] ?? NaN;
      const last = intervals.find(({ end }) => time <= end);
      if (!last) continue;
      atRisk++;
      last.leavers++;
      last.leaversExposure.add(time - last.start);
      last.events += followUp.events[row] ?? 0;
    }
    if (atRisk === 0) return null;
    const exposure = intervals.map(({ start, end, leavers, leaversExposure }) => {
      atRisk -= leavers;
      return leaversExposure.total() + (atRisk > 0 ? atRisk * (end - start) : 0);
    });
    return { cuts, events: intervals.map(({ events }) => events), exposure };
  },
});

export const intervals = defineKind(schema, {
  inWords: ({ time, cuts, cutoff, unit }) =>
    `Sum events and exposure over ${time}${unit ? `, in ${unit}` : ""}` +
    (cuts.length > 0 ? `, cut at ${cuts.join(", ")}` : "") +
    (cutoff === undefined ? "" : `, censored at ${timeInWords(cutoff, unit)}`),

  apply(step, run) {
    const { status, times } = readFollowUp(run, step);
    run.outcome = byInterval(censoredAt(run, step.cutoff, status, times), step.cuts);
  },
});
