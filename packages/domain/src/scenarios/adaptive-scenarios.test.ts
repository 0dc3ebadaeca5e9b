import { expect, test } from "vitest";
import { settingsInWords } from "../briefing";
import { rationalesOf } from "../plan";
import { computeRun } from "../runs";
import { conclusion, describeChanges, scenarioTable } from ".";
import { planOf, TRIALS, withScenario, withStandardSet } from "./testing";

const { context, current } = TRIALS.binary;

function standardsOf(fields: Record<string, string>) {
  const { scenarios } = planOf(withStandardSet(fields, context), context);
  return Object.fromEntries(scenarios.map(({ id, model }) => [id, model.borrowing]));
}

test("a MAP prior's standard scenarios double and halve its scale, and match the other family's median", () => {
  const standards = standardsOf({ method: "map" });
  expect(Object.keys(standards)).toEqual([
    "no-borrowing",
    "full-pooling",
    "weaker",
    "stronger",
    "other-heterogeneity",
    "other-method",
    "without-s1",
    "without-s2",
  ]);
  expect(standards.weaker.heterogeneityPrior.scale).toBe(2);
  expect(standards.stronger.heterogeneityPrior.scale).toBe(0.5);
  expect(standards["other-heterogeneity"].heterogeneityPrior).toEqual({ family: "halfCauchy", scale: 0.674 });
});

test("a robust MAP prior's vary the weight and the heterogeneity apart", () => {
  const standards = standardsOf({ method: "map", robust: "yes" });
  expect(standards.weaker).toMatchObject({
    heterogeneityPrior: { scale: 1 },
    robust: { informativeWeight: 0.4 },
  });
  expect(standards["more-heterogeneity"]).toMatchObject({
    heterogeneityPrior: { scale: 2 },
    robust: { informativeWeight: 0.8 },
  });
});

test("a normalized power prior's move its mean half way, at the same strength", () => {
  const { weaker, stronger } = standardsOf({
    method: "normalizedPower",
    "discountPrior.a": "6",
    "discountPrior.b": "2",
  });
  expect(weaker.discountPrior).toMatchObject({ a: 3, b: 5 });
  expect(stronger.discountPrior).toMatchObject({ a: 7, b: 1 });
});

test("a self-adapting weight's move its prior odds, and set a fixed weight beside it", () => {
  const standards = standardsOf({ method: "pooled", robust: "yes", weightRule: "selfAdapting" });
  const weights = ["weaker", "stronger", "fixed-weight"].map((id) => standards[id].robust.informativeWeight);
  expect(weights).toMatchObject([{ priorOdds: 0.25 }, { priorOdds: 4 }, 0.5]);
});

test("a scenario can take any of them, and says what changed", () => {
  const overrides = {
    method: "map",
    "heterogeneityPrior.scale": "0.25",
    robust: "yes",
    weightRule: "selfAdapting",
    "selfAdapting.delta": "0.15",
  };
  const plan = planOf(withScenario({}, "own", overrides), context);
  const changes = describeChanges({ ...plan, context }, { ...plan.scenarios[1], context });
  expect(changes.flatMap(({ changed }) => changed)).toEqual(
    expect.arrayContaining([
      "Method: from power prior to meta-analytic predictive prior in a robust mixture.",
      "Prior of the heterogeneity: Half-normal(scale 0.25).",
      "Informative weight: self-adapting (a difference of 15 percentage points matters; prior odds 1).",
    ]),
  );
  const { summary } = computeRun({ plan, context, current });
  expect(scenarioTable(plan, summary, context.measure).rows[2].borrowed).toMatch(
    /^Between-study SD .*self-adapted weight .*mixture's ELIR/,
  );
});

test.each([
  ["continuous", "map", "heterogeneity scale"],
  ["binary", "normalizedPower", "prior mean discount"],
  ["effect", "normalizedPower", "prior mean discount"],
] as const)(
  "a run traces its settings, and keeps the borrowing by outcome: %s, %s",
  (endpoint, method, words) => {
    const trial = TRIALS[endpoint];
    const plan = planOf({ method, referenceSd: "8" }, trial.context);
    const { summary } = computeRun({ plan, ...trial });
    expect(summary.tipping.filter((each) => "reason" in each)).toEqual([]);
    expect(conclusion({ plan, summary, display: trial.context.measure })).toContain(words);
    const { mean, maximum } = computeRun({ plan, context: trial.context }).result.curves.borrowed;
    expect(maximum).toBeGreaterThan(mean);
  },
);

test("a sweep of a self-adapting weight speaks of fixed ones", () => {
  const plan = planOf({ method: "pooled", robust: "yes", weightRule: "selfAdapting" }, context);
  const { summary } = computeRun({ plan, context, current });
  expect(conclusion({ plan, summary, display: context.measure })).toContain("fixed weight");
});

test("a reviewer reads each new choice's settings beside its reason", () => {
  const settings = (fields: Record<string, string>) => {
    const plan = planOf(fields, context);
    return rationalesOf(plan).map(({ name }) => settingsInWords({ plan, context }, name));
  };
  expect(settings({ method: "normalizedPower" })).toEqual(["Prior of the discount: Beta(1, 1)."]);
  expect(settings({ method: "map", robust: "yes", weightRule: "selfAdapting" })).toEqual([
    "Prior of the heterogeneity: Half-normal(scale 1).",
    "Informative weight: self-adapting (a difference of 10 percentage points matters; prior odds 1).",
  ]);
});
