import type { CurrentData } from "@priorwork/stats/schema";
import { expect, test } from "vitest";
import type { DraftFields, PlanContext } from "../plan";
import { computeRun } from "../runs";
import { conclusion, scenarioTable } from ".";
import { contextOf, MIXTURE, planOf, TRIALS, withScenario, withStandardSet } from "./testing";

const history = contextOf("effect", { estimate: 10, se: 0.5 });
const THREE = withScenario(MIXTURE, "Trusting", { informativeWeight: "0.95" });

function run(fields: DraftFields, context: PlanContext, current?: CurrentData) {
  const plan = planOf(fields, context);
  const { summary } = computeRun({ plan, context, current });
  const display = context.measure;
  return {
    plan,
    summary,
    display,
    sentence: conclusion({ plan, summary, display }),
    ...scenarioTable(plan, summary, display),
  };
}
const onEstimate = (fields: DraftFields, estimate: number) =>
  run(fields, history, { effect: { estimate, se: 1 } });

test("a mixture's weight moves the probability from 96.0% to 74.7%, against 97.7% without borrowing", () => {
  const { rows, sentence } = onEstimate(THREE, 14);
  expect(rows).toMatchObject([
    {
      name: "Primary analysis",
      probabilities: ["96.0%"],
      met: true,
      changesDecision: false,
      inConflict: true,
    },
    {
      name: "No borrowing",
      probabilities: ["97.7%"],
      met: true,
      borrowed: "Nothing",
      conflict: "–",
      interval: "12.0 to 16.0",
    },
    { name: "Trusting", probabilities: ["74.7%"], met: false, changesDecision: true },
  ]);
  expect(rows[0]?.borrowed).toMatch(/^P\(informative part\) 1\.6%/);
  expect(rows[2]?.borrowed).toMatch(/^P\(informative part\) 23\.5%/);
  // The informative part may hold (0.9756 − 0.95) / (0.9756 − 0.0036) of the posterior, at a Bayes factor of 0.01617.
  expect(sentence).toMatch(
    /^The rule is met in 2 of 3 planned scenarios\. It fails in “Trusting”, and tips at an informative weight of 0\.63, or at [\d.]+ (and [\d.]+ )?times the vague part's width, or at biases of .* in the history\.$/,
  );
});

test("all met, or none, with no tipping point", () => {
  const fields = withStandardSet({}, history);
  expect(onEstimate(fields, 10).sentence).toBe(
    "The rule is met in all 6 planned scenarios. It does not tip at any discount or bias in the history from −4.90 to 4.90.",
  );
  expect(onEstimate({ ...fields, "success.0.bound": "20" }, 10).sentence).toBe(
    "The rule is met in none of the 6 planned scenarios. It does not tip at any discount or bias in the history from −4.90 to 4.90.",
  );
});

// With discount a, the posterior is normal with precision 1 + 4a and mean (estimate + 40a) / (1 + 4a).
// At a = 0.5, a bias b lowers that mean by 2b / 3, and the rule needs it 1.96 / √3 above the bound.
test("a rule that rests on borrowing, and one that borrowing defeats", () => {
  expect(onEstimate({ "success.0.bound": "8.5" }, 10).sentence).toBe(
    "The rule is met in 1 of 2 planned scenarios. It fails without borrowing, and tips at a discount of 0.18, or at a bias of 0.553 in the history.",
  );
  expect(onEstimate({ "success.0.bound": "11" }, 14).sentence).toBe(
    "The rule is not met in the primary analysis, and is met in 1 of 2 planned scenarios. " +
      "It is met without borrowing, and tips at a discount of 0.14, or at a bias of −1.20 in the history.",
  );
});

test("settings that never tip do not hide a bias that does", () => {
  const { plan, summary, display } = onEstimate({}, 10);
  const tips = [{ value: 0.25, metAbove: false }];
  const tipping = summary.tipping.map((each) => (each.vary === "bias" ? { ...each, tips } : each));
  expect(conclusion({ plan, summary: { ...summary, tipping }, display })).toContain(
    "It does not tip at any discount, but tips at a bias of 0.250 in the history.",
  );
});

test("several tips are all named, and none is rounded onto the analysis's own value", () => {
  const { plan, summary, display } = onEstimate({}, 10);
  const tips = [0.5004, 0.9].map((value, index) => ({ value, metAbove: index > 0 }));
  const tipping = [{ vary: "discount" as const, from: 0, to: 1, value: 0.5, metAtStart: true, tips }];
  expect(conclusion({ plan, summary: { ...summary, tipping }, display, planned: false })).toBe(
    "The rule is met in both scenarios. It tips at discounts of 0.5004 and 0.9000.",
  );
});

test("a failing scenario gives its reason, and is not counted as met or failed", () => {
  const flat = withScenario({}, "Flat", { discount: "0", robust: "yes" });
  const { rows, sentence } = onEstimate(flat, 10);
  expect(rows.map(({ status }) => status)).toEqual(["done", "done", "failed"]);
  expect(rows[2]?.reason).toMatch(/informative part is flat/);
  expect(sentence).toBe(
    "The rule is met in both planned scenarios that could be computed. It does not tip at any discount or bias in the history from −4.90 to 4.90. " +
      "“Flat” could not be computed.",
  );
});

test("without a rule, outcomes or one of the arms", () => {
  const { context, current } = TRIALS.binary;
  expect(onEstimate({ "success.count": "0" }, 13).sentence).toBe(
    "There is no success rule. The treatment effect's mean ranges from 11.0 to 13.0 across 2 planned scenarios.",
  );
  expect(run({}, history).sentence).toMatch(/^There are no current outcomes/);
  expect(run({}, context, { control: current.control }).sentence).toMatch(
    /^The rule cannot be judged without a treatment arm\./,
  );

  const singleArm = run({}, context, { treatment: current.treatment });
  expect(singleArm.rows[1]).toMatchObject({
    status: "inapplicable",
    reason: expect.stringMatching(/no control data/),
  });
  expect(singleArm.sentence).toMatch(
    /^The rule is met in the primary analysis\. It tips at a discount of .* A single-arm trial has no result without borrowing\.$/,
  );
});

// Pooled, the posterior is N(10 − 0.8 × bias, 0.2), so the rule holds while 1 − 0.8 × bias exceeds 1.96 × 0.447.
test("a method with no setting of its own tips at an assumed bias", () => {
  expect(onEstimate({ method: "pooled", "success.0.bound": "9" }, 10).sentence).toBe(
    "The rule is met in 1 of 2 planned scenarios. It fails without borrowing, and tips at a bias of 0.154 in the history.",
  );
});

// With discounts a and b, the posterior has precision 1 + 4a + 4b and mean (10 + 48a + 16b) / (1 + 4a + 4b).
test("discounts that differ by study are not spoken for by a common one", () => {
  const apart = contextOf("effect", { estimate: 12, se: 0.5 }, { estimate: 4, se: 0.5 });
  const fields = { discountPerStudy: "yes", "discount.s1": "1", "discount.s2": "0" };
  const against = (bound: string) =>
    run({ ...fields, "success.0.bound": bound }, apart, { effect: { estimate: 10, se: 1 } }).sentence;
  expect(against("10.5")).toContain(
    "The rule is met in 1 of 2 planned scenarios. It fails without borrowing, and fails at every common discount, and tips at a bias",
  );
  expect(against("0")).toMatch(/It does not tip at any common discount or bias/);
});

test("a precision with a prior is varied by its mean, tip or no tip", () => {
  const { sentence } = onEstimate({ method: "commensurate", precisionKind: "gamma" }, 10);
  expect(sentence).toMatch(/does not tip at any prior mean precision from/);
});

test("a single-arm trial names the bias that would tip it, beside its method's settings", () => {
  const { context, current } = TRIALS.binary;
  expect(run({}, context, { treatment: current.treatment }).sentence).toMatch(
    /tips at a discount of [\d.]+, or at a bias of [\d.]+ in the history\./,
  );
});

test("the count is not padded with changes to an informative part that has no weight", () => {
  const { context, current } = TRIALS.binary;
  const { rows } = run(withStandardSet({ robust: "yes", informativeWeight: "0" }, context), context, current);
  expect(rows.map(({ id }) => id)).toEqual([
    "primary",
    "no-borrowing",
    "full-pooling",
    "stronger",
    "wider-vague",
    "narrower-vague",
    "other-method",
  ]);
});
