import { real } from "@priorwork/stats/schema";
import { ANY_NUMBER, derive, readNumbers, tidy } from "../numbers";
import { missingCodes, name, stepOf, whenExcluding } from "../schema-parts";
import { missingInWords } from "../words";
import { defineKind } from "./kind";

const schema = stepOf("convert", {
  column: name,
  multiply: real.refine((factor) => factor !== 0, { error: "a number other than 0" }),
  add: real.optional(),
  /** The unit that the values then have. */
  unit: name.optional(),
  as: name,
  missing: missingCodes,
  whenImpossible: whenExcluding,
});

export const convert = defineKind(schema, {
  inWords: ({ as, column, multiply, add, unit, missing }) =>
    `${as} is ${column} × ${multiply}${add ? ` ${add < 0 ? "−" : "+"} ${Math.abs(add)}` : ""}` +
    `${unit ? `, in ${unit}` : ""}${missingInWords(missing)}`,

  apply(step, run) {
    const { multiply, add = 0, unit } = step;
    const { values } = readNumbers(run, "column", step.column, ANY_NUMBER, step);
    const converted = (row: number) => {
      const product = (values[row] ?? NaN) * multiply;
      return tidy(product + add, Math.max(Math.abs(product), Math.abs(add)));
    };
    derive(run, step.as, [values], converted, { unit });
  },
});
