import { quoted } from "../columns";
import { ANY_NUMBER, derive, readNumbers, type Scale, tidy } from "../numbers";
import { missingCodes, name, stepOf, whenExcluding, yesOrNo } from "../schema-parts";
import { missingInWords } from "../words";
import { defineKind } from "./kind";

const PERCENT_BASE: Scale = {
  words: "a positive baseline for a percent change",
  allows: (value) => value > 0,
};

const schema = stepOf("change", {
  column: name,
  baseline: name,
  percent: yesOrNo.optional(),
  as: name,
  missing: missingCodes,
  whenImpossible: whenExcluding,
});

export const change = defineKind(schema, {
  inWords: ({ as, column, baseline, percent, missing }) =>
    `${as} is ${column} − ${baseline}${percent ? `, as a percentage of ${baseline}` : ""}${missingInWords(missing)}`,

  apply(step, run) {
    const later = readNumbers(run, "column", step.column, ANY_NUMBER, step);
    const baseline = readNumbers(
      run,
      "baseline",
      step.baseline,
      step.percent ? PERCENT_BASE : ANY_NUMBER,
      step,
    );
    if (later.unit && baseline.unit && later.unit !== baseline.unit) {
      const units = `${quoted([later.unit])}; got one in ${quoted([baseline.unit])}`;
      run.refuse("baseline", `Must be a column in ${units}.`);
    }
    const difference = (row: number) => {
      const to = later.values[row] ?? NaN;
      const from = baseline.values[row] ?? NaN;
      const factor = step.percent ? 100 / from : 1;
      return tidy((to - from) * factor, Math.max(Math.abs(to), Math.abs(from)) * factor);
    };
    const unit = step.percent ? "%" : (later.unit ?? baseline.unit);
    derive(run, step.as, [later.values, baseline.values], difference, { unit });
  },
});
