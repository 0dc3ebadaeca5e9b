import { convertTime, derive, readNumbers, TIME_SPAN, unitInForce } from "../numbers";
import { missingCodes, name, stepOf, timeUnit as unit, whenExcluding } from "../schema-parts";
import { missingInWords } from "../words";
import { defineKind } from "./kind";

const schema = stepOf("timeUnit", {
  column: name,
  from: unit,
  to: unit,
  as: name,
  missing: missingCodes,
  whenImpossible: whenExcluding,
});

export const timeUnit = defineKind(schema, {
  inWords: ({ as, column, from, to, missing }) =>
    `${as} is ${column} converted from ${from} to ${to}${missingInWords(missing)}`,

  apply(step, run) {
    const times = readNumbers(run, "column", step.column, TIME_SPAN, step);
    unitInForce(run, "from", step.from, times);
    const converted = (time = NaN) => convertTime(time, step.from, step.to);
    derive(run, step.as, [times.values], (row) => converted(times.values[row]), {
      timeUnit: step.to,
      clearUntil: times.clearUntil?.map((time) => converted(time)),
    });
  },
});
