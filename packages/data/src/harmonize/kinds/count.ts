import { ExactSum } from "../exact-sum";
import { readNumbers, type Scale, TIME_SPAN, unitInForce, UNUSABLE } from "../numbers";
import type { Outcome } from "../outcomes";
import { missingCodes, name, stepOf, timeUnit, whenExcluding } from "../schema-parts";
import { missingInWords } from "../words";
import { defineKind } from "./kind";

const EVENT_COUNT: Scale = {
  words: "a whole number of at least 0",
  allows: (value) => Number.isSafeInteger(value) && value >= 0,
};

const schema = stepOf("count", {
  events: name,
  exposure: name,
  unit: timeUnit.optional(),
  missing: missingCodes,
  whenMissing: whenExcluding,
  whenImpossible: whenExcluding,
});

const countOutcome = (events: Float64Array, exposure: Float64Array): Outcome => ({
  endpoint: "count",
  values: events,
  exposure,
  summarize(rows) {
    const sums = { events: new ExactSum(), exposure: new ExactSum() };
    for (const row of rows) {
      if (!Number.isFinite(events[row]) || !Number.isFinite(exposure[row])) continue;
      sums.events.add(events[row] ?? 0);
      sums.exposure.add(exposure[row] ?? 0);
    }
    return sums.exposure.total() > 0
      ? { events: sums.events.total(), exposure: sums.exposure.total() }
      : null;
  },
});

export const count = defineKind(schema, {
  inWords: ({ events, exposure, unit, missing }) =>
    `Sum the events in ${events} and the exposure in ${exposure}${unit && !exposure.endsWith(` in ${unit}`) ? `, in ${unit}` : ""}${missingInWords(missing)}`,

  apply(step, run) {
    const events = readNumbers(run, "events", step.events, EVENT_COUNT, step);
    const exposure = readNumbers(run, "exposure", step.exposure, TIME_SPAN, step);
    run.defineOutcome(countOutcome(events.values, exposure.values));
    run.timing = {
      cutoff: null,
      cuts: null,
      timeUnit: unitInForce(run, "unit", step.unit, exposure) ?? null,
    };

    const isUnexposed = (row: number) =>
      exposure.values[row] === 0 && (events.values[row] ?? 0) > 0 && events.values[row] !== UNUSABLE;
    const detail = `above 0, since ${events.column.name} has events`;
    const unexposed = run.where(isUnexposed);
    run.flag(
      { code: "impossibleValue", rows: unexposed, column: exposure.column, detail },
      step.whenImpossible,
    );
    for (const row of run.where(isUnexposed, run.allRows)) exposure.values[row] = UNUSABLE;

    for (const { column, values } of [events, exposure]) {
      const rows = run.where((row) => Number.isNaN(values[row]));
      run.flag({ code: "missingOutcome", rows, column }, step.whenMissing);
    }
  },
});
