import { codingFields, codingInWords, defineBinary, readStatus } from "../binary";
import { disjoint } from "../codes";
import { stepOf, whenClassifying } from "../schema-parts";
import { defineKind } from "./kind";

const schema = stepOf("recode", { ...codingFields, whenMissing: whenClassifying }).superRefine(
  disjoint("event", "nonEvent", "missing"),
);

export const recode = defineKind(schema, {
  inWords: codingInWords,

  apply(step, run) {
    const { column, status } = readStatus(run, step);
    defineBinary(run, status, step.whenMissing, column);
  },
});
