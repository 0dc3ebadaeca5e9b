import { evaluateDesign } from "@priorwork/stats";
import { expect, test } from "vitest";
import { applyPatch, changeUnit, type DraftFields, type PlanContext } from "../plan";
import { computeVersion } from "../runs";
import { compileVersion } from "../scenarios";
import { contextOf, planOf, TRIALS } from "../scenarios/testing";
import {
  applyAnswers,
  borrowingSettings,
  designChanges,
  designFile,
  designInPlainWords,
  effectRange,
  headlineChances,
  removeDesign,
  sampleSizeQuestion,
  viewOf,
} from ".";

const BINARY = TRIALS.binary.context;
const DESIGN = { "design.effect": "-0.1" };

function subjectOf(fields: DraftFields, context = BINARY) {
  const plan = planOf(fields, context);
  return { plan, design: plan.design, context };
}

function stored(fields: DraftFields, context: PlanContext, current?) {
  const subject = subjectOf(fields, context);
  return viewOf(subject, computeVersion({ ...subject, current }, () => {}).design, true);
}

const measured = (context: PlanContext, measure: object) => ({
  ...context,
  measure: { ...context.measure, ...measure },
});

test("one entry makes a design, with every default written out", () => {
  expect(planOf({}, BINARY).design).toBeUndefined();
  expect(planOf(applyPatch(DESIGN, removeDesign(DESIGN)), BINARY).design).toBeUndefined();
  // 74 events in 320, in studies of 160 on average. The range halves and doubles the odds.
  expect(planOf(DESIGN, BINARY).design).toEqual({
    sizes: { control: { n: 160 }, treatment: { n: 160 } },
    assumed: { control: 0.231, effect: -0.1 },
    targetPower: 0.8,
    drift: { from: 0.131, to: 0.376 },
    truths: [],
    estimation: false,
  });
});

test.each([
  ["binary", { contrast: "oddsRatio" }, { "design.effect": "0.5" }],
  ["binary", { better: "higher" }, { "design.effect": "0", "success.0.bound": "-0.1" }],
  ["binary", {}, { ...DESIGN, "planned.n": "0" }],
  ["count", { contrast: "ratio" }, { "design.effect": "0.6" }],
  ["continuous", {}, { "design.effect": "-2" }],
  ["effect", {}, { "design.effect": "2" }],
])("the defaults give every main figure: %s %o %o", (endpoint, measure, fields) => {
  const view = stored(
    { ...fields, "design.assurance": "effect" },
    measured(TRIALS[endpoint].context, measure),
  );
  const errors =
    endpoint === "effect" ? ["Type I error"] : ["Type I error at no drift", "Type I error at worst"];
  const chances = headlineChances(view);
  expect(chances.map(({ name }) => name)).toEqual(["Power", ...errors, "Assurance"]);
  for (const { own, without } of chances) {
    expect(own > 0 && own < 1).toBe(true);
    expect(without === undefined).toBe(fields["planned.n"] === "0");
  }
  expect(designInPlainWords(view).join(" ")).not.toMatch(/NaN|undefined|\d{7}/);
});

test.each([0, 50])("a history of %i events in 50 still gives valid defaults", (events) => {
  const context = measured(contextOf("binary", { events, n: 50 }), { contrast: "oddsRatio" });
  expect(
    compileVersion({ "design.effect": "0.5", "design.assurance": "both" }, context).problems,
  ).toBeUndefined();
});

test("the type I error covers the whole range, also where the assumed effect is impossible", () => {
  const { x, power } = stored({ "design.effect": "-0.15" }, BINARY).result.drift;
  expect([x[0], power[0]]).toEqual([0.131, null]);
});

test("a normal estimate without borrowing has the textbook's figures, whatever the outcomes", () => {
  const { context, current } = TRIALS.effect;
  const fields = {
    "planned.se": "1",
    "design.effect": "2.959964",
    "design.assurance": "effect",
    "design.belief.sd": String(Math.sqrt(3)),
  };
  const view = stored(fields, context);
  const [power, error, assurance] = headlineChances(view).map(({ without }) => without);
  // Φ(1), and Φ(1 / √(1 + 3)).
  expect(power).toBeCloseTo(0.841345, 5);
  expect(error).toBeCloseTo(0.025, 6);
  expect(assurance).toBeCloseTo(0.691462, 5);
  expect(stored(fields, context, current).result).toEqual(view.result);
});

test.each([
  [{ "design.treatment.n": "50" }, "design.effect", "Design, assumed effect: Enter a number."],
  [{ "design.effect": "-10" }, "design.effect", "Must be a proportion"],
  [{ "design.effect": "0.1" }, "design.effect", "Must be below 0"],
  [{ "design.effect": "-0.5" }, "design.effect", "a possible value"],
  [{ ...DESIGN, "design.control": "23" }, "design.control", "Must be a proportion"],
  [{ ...DESIGN, "design.power": "80" }, "design.power", "Design, target power"],
  [{ ...DESIGN, "design.treatment.n": "100001" }, "design.treatment.n", "at most 100000"],
  [{ ...DESIGN, "design.drift.min": "0.3" }, "design.drift.min", "must include"],
  [{ ...DESIGN, "design.drift.max": "0.1" }, "design.drift.max", "above"],
  [{ ...DESIGN, "design.truths.count": "1" }, "design.truths.0.control", "Enter a number"],
  [{ ...DESIGN, "design.assurance": "effect", "design.belief.sd": "0" }, "design.belief.sd", "assurance"],
  [{ ...DESIGN, "planned.n": "0", method: "none" }, "planned.n", "Must borrow something"],
  [{ ...DESIGN, "success.count": "0" }, "success.count", "needs a success rule"],
])("an invalid design blocks a version at its field: %o", (fields, field, message) => {
  expect(compileVersion(fields, BINARY).problems?.[0]).toEqual({
    field,
    message: expect.stringContaining(message),
  });
});

test.each([
  { discountPerStudy: "yes" },
  { robust: "yes" },
  { method: "map" },
  { method: "normalizedPower" },
  { method: "commensurate" },
  { method: "commensurate", precisionKind: "mixture" },
  { method: "commensurate", precisionKind: "gamma", "precisionGamma.convention": "scale" },
])("the amount of borrowing that was solved for is what the draft then has: %o", (prior) => {
  const { context } = TRIALS.effect;
  const fields = { ...prior, "design.effect": "2" };
  const subject = subjectOf(fields, context);
  const { borrowing } = subject.plan.model;
  const question = { borrowing: { vary: borrowingSettings(borrowing)[0], typeOneError: 0.1 } };
  const { solved } = evaluateDesign(designFile(subject, question));
  const applied = subjectOf(applyPatch(fields, applyAnswers(solved, borrowing, fields)), context);
  expect(applied.plan.model.borrowing).not.toEqual(borrowing);
  expect(evaluateDesign(designFile(applied)).success[0]).toBeCloseTo(solved.borrowing.success[0], 6);
});

test("a solved size and a solved bound go into the draft", () => {
  const subject = subjectOf(DESIGN);
  const { borrowing } = subject.plan.model;
  const after = (question) => {
    const { solved } = evaluateDesign(designFile(subject, question));
    const applied = subjectOf(applyPatch(DESIGN, applyAnswers(solved, borrowing, DESIGN)));
    return evaluateDesign(designFile(applied), { curves: true });
  };
  expect(after(sampleSizeQuestion(subject.design, "control")).success[0]).toBeGreaterThanOrEqual(0.8);
  const { worst } = after({ bound: { typeOneError: 0.1, ...subject.design.drift } }).drift;
  expect(worst.typeOneError).toBeLessThanOrEqual(0.1);
  expect(worst.typeOneError).toBeGreaterThan(0.08);
});

test("a change of unit restates the design", () => {
  const fields = { "design.effect": "0.1", "design.drift.max": "0.3", "design.truths.0.effect": "0.2" };
  const kept = { "design.power": "0.9", "design.truths.0.name": "5" };
  expect(changeUnit({ ...fields, ...kept }, "proportion", "percentage points")).toEqual({
    "design.effect": "10",
    "design.drift.max": "30",
    "design.truths.0.effect": "20",
  });
});

test("what changed in a design is said in its own units", () => {
  const context = contextOf("binary", { events: 24, n: 120 });
  const changes = (earlier: DraftFields, later: DraftFields) =>
    designChanges(subjectOf(earlier, context), subjectOf(later, context));
  expect(changes(DESIGN, DESIGN)).toEqual([]);
  expect(changes({}, DESIGN)).toEqual([
    "A design was added, with 120 participants on treatment and 120 on control.",
  ]);
  expect(changes(DESIGN, {})).toEqual(["The design was removed."]);
  expect(changes(DESIGN, { "design.effect": "-0.08", "design.power": "0.9" })).toEqual([
    "Assumed truth: from control 20%, risk difference −10 percentage points to control 20%, risk difference −8 percentage points.",
    "Target power: from 80% to 90%.",
  ]);
});

test.each([
  ["binary", "difference", "below", "0", [-0.6, -0.01, 0.01]],
  ["binary", "difference", "above", "-0.1", [-0.09, 0.5, 0.01]],
  ["count", "ratio", "below", "1.25", [0.25, 1.24, 0.01]],
  ["binary", "oddsRatio", "above", "", [1.1, 5, 0.1]],
  ["continuous", "difference", "below", "4", [-21, 3.9, 0.1]],
])(
  "the slider of a %s %s offers only effects %s the threshold “%s”",
  (endpoint, contrast, side, bound, expected) => {
    const fields = { "success.0.side": side, "success.0.bound": bound };
    const { from, to, step } = effectRange(fields, { "planned.sd": "14" }, { endpoint, contrast });
    expect([from, to, step]).toEqual(expected.map((value) => expect.closeTo(value, 9)));
  },
);
