import { expect, test } from "vitest";
import { computeRun } from "../runs";
import { contextOf, planOf, TRIALS } from "../scenarios/testing";
import { postHocInWords, relianceInWords } from ".";

const verdicts = (planMet: boolean | undefined, ...met: (boolean | undefined)[]) =>
  met.map((each, index) => ({ number: index + 4, met: each, planMet }));

test.each([
  [[], "No version has been added."],
  [[true], "1 post hoc version. It does not change the verdict."],
  [[true, true], "2 post hoc versions. None changes the verdict."],
  [[true, false, false], "3 post hoc versions. The verdict changes in versions 5 and 6."],
  [Array<boolean>(5).fill(false), "5 post hoc versions. The verdict changes in 5 of them."],
  [
    [true, undefined],
    "2 post hoc versions. The verdict is the same in version 4. There is no verdict to compare for version 5.",
  ],
])("post hoc verdicts %j beside a plan that meets its rule", (met, sentence) => {
  expect(postHocInWords(verdicts(true, ...met), true)).toBe(sentence);
});

test("versions are not said to agree with a plan that has no result, and without a plan they are set against each other", () => {
  expect(postHocInWords(verdicts(undefined, true), true)).toBe(
    "1 post hoc version. There is no verdict to compare for version 4.",
  );
  expect(postHocInWords(verdicts(undefined, false, true), false)).toBe(
    "2 post hoc versions, and no planned one. They disagree: the rule is met only in version 5.",
  );
});

test("agreement on an interim cut, or before a correction, is not passed off as agreement now", () => {
  expect(postHocInWords([{ number: 4, met: false, planMet: false, isEarlier: true }], true)).toBe(
    "1 post hoc version. The verdict is the same in version 4. Only earlier outcomes were analysed in version 4.",
  );
});

// Pooled with a history of h ± 0.5, an estimate of y ± 1 gives z = (y + 4h) / √5, and alone z = y. The bound is 1.96.
test.each([
  [3, 3, "met, with and without borrowing"],
  [3, 1, "met, but only with borrowing"],
  [0, 3, "not met, though it is without borrowing"],
  [0, 1, "not met, with or without borrowing"],
])("a history of %d and an estimate of %d: the rule is %s", (history, estimate, words) => {
  const context = contextOf("effect", { estimate: history, se: 0.5 });
  const plan = planOf({ method: "pooled" }, context);
  const { result } = computeRun({ plan, context, current: { effect: { estimate, se: 1 } } });
  expect(relianceInWords(result)).toBe(`The success rule is ${words}.`);
});

test("a single arm, an analysis that borrows nothing and a prior alone each say so", () => {
  const { context, current } = TRIALS.binary;
  const wordsOf = (method: string, data?: typeof current) =>
    relianceInWords(computeRun({ plan: planOf({ method }, context), context, current: data }).result);
  expect(wordsOf("pooled", { treatment: current.treatment })).toMatch(/wholly historical/);
  expect(wordsOf("none", current)).toMatch(/with nothing borrowed/);
  expect(wordsOf("pooled")).toBeUndefined();
});
