import type { Column } from "../../table";
import { boundsAreDates, boundsInWords, consistentBounds, givenBounds, withinBounds } from "../bounds";
import { classify, disjoint, doubtfulValues } from "../codes";
import { ANY_NUMBER, DATE, typeMismatch, valuesOf } from "../numbers";
import { NOT_RULED_IN, RULED_OUT } from "../run";
import { boundFields, choiceOf, type Code, codes, demand, missingCodes, name, stepOf } from "../schema-parts";
import type { Rule } from "../types";
import { codesInWords, missingInWords } from "../words";
import { defineKind } from "./kind";

export const [MEETS, FAILS, UNKNOWN] = [0, 1, 2];

const scaleOf = (rule: Rule) => (boundsAreDates(rule) ? DATE : ANY_NUMBER);

export function judge(column: Column, rowCount: number, rule: Rule & { missing?: Code[] }): Uint8Array {
  if (rule.in || rule.notIn) {
    const unlisted = rule.in ? FAILS : MEETS;
    return classify(
      column,
      rowCount,
      [
        [MEETS, rule.in],
        [FAILS, rule.notIn],
        [UNKNOWN, rule.missing],
      ],
      { blank: UNKNOWN, unlisted },
    );
  }
  const values = valuesOf(column, rowCount, scaleOf(rule), rule.missing);
  const isWithin = withinBounds(rule);
  return new Uint8Array(rowCount).map((_, row) => {
    const value = values[row] ?? NaN;
    if (!Number.isFinite(value)) return UNKNOWN;
    return isWithin(value) ? MEETS : FAILS;
  });
}

const schema = stepOf("restrict", {
  column: name,
  in: codes.optional(),
  notIn: codes.optional(),
  ...boundFields,
  missing: missingCodes,
  whenUnknown: choiceOf("exclude", "keep").optional(),
})
  .superRefine(consistentBounds)
  .superRefine(disjoint("in", "notIn", "missing"))
  .superRefine((step, context) => {
    const rules = [step.in, step.notIn, givenBounds(step)[0]].filter(Boolean);
    if (rules.length !== 1) demand(context, [], 'a restriction by exactly one of "in", "notIn" and bounds');
  });

export const restrict = defineKind(schema, {
  inWords(step) {
    const excluded = step.notIn?.length ? `not ${codesInWords(step.notIn)}` : "known";
    const rule = step.in ? codesInWords(step.in) : step.notIn ? excluded : boundsInWords(step);
    return `Keep rows where ${step.column} is ${rule}${missingInWords(step.missing)}`;
  },

  apply(step, run) {
    const { column, unsettled, origin } = run.read("column", step.column);
    const listed = step.in ?? step.notIn;
    if (listed) {
      const doubtful = doubtfulValues(run.showCodes(column, listed), [...listed, ...(step.missing ?? [])]);
      if (doubtful.length > 0) {
        const fate = `Rows where ${column.name} is ${codesInWords(doubtful)} are ${step.in ? "removed" : "kept"}`;
        run.warn("doubtfulCode", `${fate}. Check that this is no misspelling, and no code for missing.`);
      }
    } else {
      const mismatch = typeMismatch(column, scaleOf(step));
      if (mismatch) run.refuse("column", `${mismatch} Bounds are numbers, or dates as YYYY-MM-DD.`);
    }

    const markIneligible = (judged: Column, ineligible: Uint8Array, skipped?: Uint8Array) => {
      const verdicts = judge(judged, ineligible.length, step);
      for (let row = 0; row < verdicts.length; row++) {
        if (skipped?.[row]) verdicts[row] = MEETS;
        if (verdicts[row] === FAILS) ineligible[row] = RULED_OUT;
        if (verdicts[row] === UNKNOWN && step.whenUnknown === "exclude") ineligible[row] ||= NOT_RULED_IN;
      }
      return verdicts;
    };
    if (origin) markIneligible(origin.column, origin.ineligible);
    const verdicts = markIneligible(column, run.ineligible, unsettled);
    run.remove(
      "ineligible",
      run.where((row) => verdicts[row] === FAILS),
    );
    // Asking about rows that have already left keeps the problem independent of this step's place.
    const rows = run.where((row) => verdicts[row] === UNKNOWN, step.whenUnknown ? run.rows : run.allRows);
    run.flag({ code: "incompleteEligibility", rows, column }, step.whenUnknown);
  },
});
