import { derive, readNumbers, tidy, TIME_SPAN, unitInForce } from "../numbers";
import { HOURS_IN, missingCodes, name, stepOf, timeUnit as unit, whenExcluding } from "../schema-parts";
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
    const factor = HOURS_IN[step.from] / HOURS_IN[step.to];
    const converted = (time = NaN) => tidy(time * factor, time * factor);
    derive(run, step.as, [times.values], (row) => converted(times.values[row]), {
      timeUnit: step.to,
      clearUntil: times.clearUntil?.map((time) => converted(time)),
    });
  },
});
