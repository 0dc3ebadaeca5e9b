import { DATE, derive, readNumbers, UNUSABLE } from "../numbers";
import { missingCodes, name, stepOf, whenExcluding, yesOrNo } from "../schema-parts";
import { missingInWords } from "../words";
import { defineKind } from "./kind";

const schema = stepOf("duration", {
  start: name,
  end: name,
  /** The end where `end` is blank, such as the last contact of someone with no date of death. */
  otherwise: name.optional(),
  /** No default: a day's difference moves events across a cutoff. */
  countFirstDay: yesOrNo,
  as: name,
  missing: missingCodes,
  whenImpossible: whenExcluding,
});

export const duration = defineKind(schema, {
  inWords: ({ as, start, end, otherwise, countFirstDay, missing }) =>
    `${as} is the days from ${start} to ${end}${otherwise ? ` or, where that is blank, ${otherwise}` : ""}, ` +
    `with ${start} as day ${Number(countFirstDay)}${missingInWords(missing)}`,

  apply(step, run) {
    const start = readNumbers(run, "start", step.start, DATE, step);
    const days = new Float64Array(run.table.rowCount).fill(NaN);
    const isOpen = new Uint8Array(days.length).fill(1);
    for (const field of ["end", "otherwise"] as const) {
      const column = step[field];
      if (column === undefined) continue;
      const end = readNumbers(run, field, column, DATE, step, isOpen);
      for (const row of run.allRows) {
        const last = end.values[row] ?? NaN;
        if (!isOpen[row] || Number.isNaN(last)) continue;
        isOpen[row] = 0;
        days[row] =
          last === UNUSABLE || start.values[row] === UNUSABLE ? UNUSABLE : last - (start.values[row] ?? NaN);
      }
      const rows = run.where((row) => (days[row] ?? NaN) < 0);
      const detail = `on or after ${start.column.name}`;
      run.flag({ code: "impossibleValue", rows, column: end.column, detail }, step.whenImpossible);
      for (const row of run.allRows) if ((days[row] ?? NaN) < 0) days[row] = UNUSABLE;
    }
    const firstDay = Number(step.countFirstDay);
    derive(run, step.as, [start.values, days], (row) => (days[row] ?? NaN) + firstDay, { timeUnit: "days" });
  },
});
