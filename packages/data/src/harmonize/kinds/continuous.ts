import { ANY_NUMBER, readNumbers } from "../numbers";
import { meanAndSd } from "../outcomes";
import { missingCodes, name, stepOf, whenExcluding } from "../schema-parts";
import { missingInWords } from "../words";
import { defineKind } from "./kind";

const schema = stepOf("continuous", {
  column: name,
  missing: missingCodes,
  whenMissing: whenExcluding,
  whenImpossible: whenExcluding,
});

export const continuous = defineKind(schema, {
  inWords: ({ column, missing }) => `The outcome is the value of ${column}${missingInWords(missing)}`,

  apply(step, run) {
    const { column, values, unit } = readNumbers(run, "column", step.column, ANY_NUMBER, step);
    run.defineOutcome({ endpoint: "continuous", values, unit, summarize: (rows) => meanAndSd(values, rows) });
    const rows = run.where((row) => Number.isNaN(values[row]));
    run.flag({ code: "missingOutcome", rows, column }, step.whenMissing);
  },
});
