import { kaplanMeier } from "@priorwork/stats/survival";
import { expect, test } from "vitest";
import { FieldReader } from "../plan";
import { describeChanges, expectedArm, readHypothetical, readScenarios } from ".";
import { planOf, TRIALS, withScenario, withStandardSet } from "./testing";

const { context } = TRIALS.timeToEvent;
const FIXED = { "cuts.by": "fixed", "cuts.times": "4; 8; 16" };

const cutsIn = (fields, on = context) =>
  Object.fromEntries(
    planOf(withStandardSet(fields, on), on).scenarios.map(({ id, model }) => [id, model.cuts]),
  );

test("the standard set halves and doubles fixed intervals", () => {
  expect(cutsIn(FIXED)).toMatchObject({ "fewer-intervals": [8], "more-intervals": [2, 4, 6, 8, 12, 16] });
});

test("under a rule, only the scenarios that are about the cut points move them", () => {
  const { "fewer-intervals": fewer, "more-intervals": more, ...others } = cutsIn({ "cuts.intervals": "4" });
  expect([fewer.length, more.length]).toEqual([1, 7]);
  expect(Object.keys(others)).toContain("without-s1");
  const { cuts } = planOf({ "cuts.intervals": "4" }, context).model;
  for (const own of Object.values(others)) expect(own).toEqual(cuts);
});

test("figures by interval cannot be cut finer, so that scenario is not offered", () => {
  const figures = { cuts: [6, 12], events: [20, 15, 9], exposure: [400, 280, 190] };
  const cuts = cutsIn({}, { ...context, sources: [{ ...context.sources[0], figures }] });
  expect(cuts["fewer-intervals"]).toEqual([12]);
  expect(cuts).not.toHaveProperty("more-intervals");
});

test("other cut points, or another prior for the hazard ratio, make a scenario and are described", () => {
  const plan = planOf(
    withScenario(FIXED, "a", { "cuts.times": "", "effectPrior.sd": "5", landmarks: "3" }),
    context,
  );
  const changes = describeChanges({ ...plan, context }, { ...plan.scenarios[1], context });
  expect(changes.flatMap(({ changed }) => changed)).toEqual([
    "Prior of the log hazard ratio: from Normal(mean 0, SD 10) to Normal(mean 0, SD 5).",
    "Cut points: from 4, 8 and 16 months to none, so one constant hazard.",
  ]);
  const [, twin] = readScenarios(withScenario(FIXED, "a", { "cuts.times": "4;8;16" }), context);
  expect(twin.problems[0].message).toContain("the same as “Primary analysis”");
});

test("an expected arm follows its hazards", () => {
  const { numbersAtRisk } = kaplanMeier(expectedArm(1000, 20, [0.1, 0.02], [5]), { riskTimes: [5, 15, 21] });
  // 1000 exp(−0.5) and 1000 exp(−0.7).
  expect(numbersAtRisk).toEqual([607, 497, 0]);
});

function read(control) {
  const reader = new FieldReader(
    Object.fromEntries(Object.entries(control).map(([name, text]) => [`current.control.${name}`, text])),
  );
  return {
    current: readHypothetical(reader, context.measure),
    refused: reader.problems.map(({ field }) => field),
  };
}

test("a hypothetical arm has the median that was typed, and three quarters of its events by twice that", () => {
  const { control, treatment } = read({ n: "200", median: "9", followUp: "18" }).current;
  expect(kaplanMeier(control).medianTime.median).toBeCloseTo(9, 3);
  expect([control.events.reduce((sum, events) => sum + events), treatment]).toEqual([150, undefined]);
});

test("a hypothetical arm is refused at each field that is wrong", () => {
  expect(read({})).toEqual({ current: undefined, refused: [] });
  expect(read({ n: "1e9", median: "0" }).refused.toSorted()).toEqual(
    ["followUp", "median", "n"].map((name) => `current.control.${name}`),
  );
});
