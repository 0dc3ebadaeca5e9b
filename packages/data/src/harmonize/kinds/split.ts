import { classify, disjoint } from "../codes";
import { RULED_OUT } from "../run";
import { codes, name, stepOf, whenExcluding } from "../schema-parts";
import { codesInWords } from "../words";
import { defineKind } from "./kind";

const [UNASSIGNED, CONTROL, TREATMENT, OTHER] = [0, 1, 2, 3];

const schema = stepOf("split", {
  column: name,
  control: codes,
  treatment: codes,
  /** Arms that are no part of this comparison. */
  other: codes.optional(),
  whenUnassigned: whenExcluding,
}).superRefine(disjoint("control", "treatment", "other"));

export const split = defineKind(schema, {
  inWords: ({ column, control, treatment, other = [] }) =>
    `${column} is control at ${codesInWords(control)} and treatment at ${codesInWords(treatment)}` +
    (other.length > 0 ? `, leaving out ${codesInWords(other)}` : ""),

  apply(step, run) {
    if (run.isInArm) run.refuse("step", "Must be the only split step.");
    const { column, unsettled } = run.read("column", step.column);
    const arms = classify(
      column,
      run.table.rowCount,
      [
        [CONTROL, step.control],
        [TREATMENT, step.treatment],
        [OTHER, step.other],
      ],
      { blank: UNASSIGNED, unlisted: UNASSIGNED },
    );
    run.showCodes(column, [...step.control, ...step.treatment]);
    const others = run.where((row) => arms[row] === OTHER, run.allRows);
    for (const row of others) run.ineligible[row] = RULED_OUT;
    run.remove("otherArm", others);
    const rows = run.where((row) => arms[row] === UNASSIGNED && !unsettled?.[row]);
    run.flag({ code: "unassignedArm", rows, column }, step.whenUnassigned);
    run.isInArm = { control: (row) => arms[row] === CONTROL, treatment: (row) => arms[row] === TREATMENT };
  },
});
