import { expect, test } from "vitest";
import { readDesign } from "../design";
import { planOf, TRIALS } from "../scenarios/testing";
import { compilePlan, type DraftFields, fromPercentText, percentUnit, shownProblem, toPercentText } from ".";

const { context } = TRIALS.binary;
const inPercent = { ...context.measure, percent: true };

test.each([
  ["97.5", "0.975"],
  ["7", "0.07"],
  ["−12,5 %", "-0.125"],
  ["5; 10%", "0.05; 0.1"],
  ["", ""],
  ["five", "five"],
])("“%s” in percent is held as “%s”", (typed, held) => {
  expect(fromPercentText(typed)).toBe(held);
  expect(fromPercentText(toPercentText(held))).toBe(held);
});

test("only what is shown in percent is typed so", () => {
  const units = (shown: Parameters<typeof percentUnit>[1]) =>
    ["design.power", "design.control", "design.effect", "discount"].map(
      (field) => percentUnit(field, shown) ?? "",
    );
  expect(units(inPercent)).toEqual(["%", "%", "points", ""]);
  expect(units({ ...inPercent, contrast: "oddsRatio" })).toEqual(["%", "%", "", ""]);
  expect(units(context.measure)).toEqual(["%", "", "", ""]);
  expect(units({ ...TRIALS.continuous.context.measure, percent: true })).toEqual(["%", "", "", ""]);
  expect(units(TRIALS.timeToEvent.context.measure)).toEqual(["%", "%", "", ""]);
});

test.each([
  ["design.control", "250", "Must be a percentage, up to 100; got 250."],
  ["design.control", "-5", "Must be a number from 0 to 100; got -5."],
  ["design.control", "5x", "Must be a number; got “5x”."],
  [
    "design.effect",
    "-50",
    "Must leave the treatment arm a possible value beside a control of 23.1; got -50.",
  ],
  ["success.0.bound", "", "Enter a number."],
  ["thresholds", "1;".repeat(21), expect.stringMatching(/^Must be a list of at most 20 entries/)],
  ["design.drift.max", "2", "Must be above the lowest value."],
  ["design.power", "0.8", "Must be a number from 1 to 99.99; got 0.8."],
  ["success.0.probability", "0.975", "Must be a number from 1 to 99.9999; got 0.975."],
])("%s typed as %s has one problem, in the numbers typed", (field, typed, message) => {
  const fields: DraftFields = { "design.effect": "-0.1", [field]: fromPercentText(typed) };
  const problems =
    compilePlan(fields, context).problems ?? readDesign(fields, planOf({}, context), context).problems;
  expect(problems?.map((problem) => shownProblem(problem, inPercent))).toEqual([{ field, message }]);
});
