import { real } from "@priorwork/stats/schema";
import { defineBinary } from "../binary";
import { boundsInWords, consistentBounds, givenBounds, withinBounds } from "../bounds";
import { ANY_NUMBER, readNumbers, UNUSABLE } from "../numbers";
import { EVENT, MISSING, NON_EVENT, UNSETTLED } from "../outcomes";
import { demand, missingCodes, name, stepOf, whenClassifying, whenExcluding } from "../schema-parts";
import { missingInWords } from "../words";
import { defineKind } from "./kind";

const schema = stepOf("threshold", {
  column: name,
  min: real.optional(),
  max: real.optional(),
  above: real.optional(),
  below: real.optional(),
  missing: missingCodes,
  whenMissing: whenClassifying,
  whenImpossible: whenExcluding,
})
  .superRefine(consistentBounds)
  .superRefine((step, context) => {
    if (givenBounds(step).length === 0)
      demand(context, [], 'a threshold with "min", "max", "above" or "below"');
  });

export const threshold = defineKind(schema, {
  inWords: (step) => `The event is ${step.column} ${boundsInWords(step)}${missingInWords(step.missing)}`,

  apply(step, run) {
    const { column, values } = readNumbers(run, "column", step.column, ANY_NUMBER, step);
    const isEvent = withinBounds(step);
    const status = new Uint8Array(values.length).map((_, row) => {
      const value = values[row] ?? NaN;
      if (value === UNUSABLE) return UNSETTLED;
      if (Number.isNaN(value)) return MISSING;
      return isEvent(value) ? EVENT : NON_EVENT;
    });
    defineBinary(run, status, step.whenMissing, column);
  },
});
