import { expect, test } from "vitest";
import { applyPatch, type DraftFields, type PlanContext } from "../plan";
import { compileVersion } from "../scenarios";
import { planOf, TRIALS } from "../scenarios/testing";
import { clearSurvivals, expectedOutcomes, keepSurvivals, withLandmark } from ".";

test("a typed survival cannot silently move to another landmark", () => {
  const { context } = TRIALS.timeToEvent;
  const problemsOf = (fields: DraftFields) =>
    compileVersion(fields, context).problems?.map(({ message }) => message);
  const type = (fields: DraftFields, text: string) =>
    applyPatch(fields, withLandmark({ "design.control": text }, fields, fields, context.measure));
  const start = { landmarks: "12", "design.effect": "0.7" };
  const typed = type(start, "0.45");
  expect(problemsOf({ ...typed, landmarks: "12; 24" })).toBeUndefined();
  expect(problemsOf({ ...start, landmarks: "24" })).toBeUndefined();

  const moved = { ...typed, landmarks: "24" };
  const refusal = [expect.stringContaining("typed for 12 months, but the first landmark is now 24 months")];
  expect(problemsOf(moved)).toEqual(refusal);
  expect(problemsOf(type(moved, "0.3"))).toEqual(refusal);
  expect(planOf(applyPatch(moved, keepSurvivals(moved)), context).design.assumed.control).toBe(0.45);
  expect(applyPatch(moved, clearSurvivals(moved))).toEqual({ ...start, landmarks: "24" });
});

function outcomesOf(context: PlanContext, fields: DraftFields, measure = {}) {
  const measured = { ...context, measure: { ...context.measure, ...measure } };
  const plan = planOf(fields, measured);
  return Object.entries(expectedOutcomes({ plan, design: plan.design, context: measured }))
    .map(([field, text]) => `${field.replace("current.", "")}=${text}`)
    .toSorted()
    .join(" ");
}

test("a design's expected outcomes are its sizes at its assumed truth", () => {
  const arms = { "planned.n": "50", "design.treatment.n": "90", "design.control": "0.2" };
  const binary = TRIALS.binary.context;
  expect(outcomesOf(binary, { ...arms, "design.effect": "-0.1" })).toBe(
    "control.events=10 control.n=50 treatment.events=9 treatment.n=90",
  );
  // Odds of 1 to 4, halved, are a risk of one in nine.
  expect(
    outcomesOf(binary, { ...arms, "planned.n": "0", "design.effect": "0.5" }, { contrast: "oddsRatio" }),
  ).toBe("treatment.events=10 treatment.n=90");
  const exposures = {
    "planned.exposure": "100",
    "design.treatment.exposure": "200",
    "design.control": "0.4",
  };
  expect(
    outcomesOf(TRIALS.count.context, { ...exposures, "design.effect": "0.6" }, { contrast: "ratio" }),
  ).toBe("control.events=40 control.exposure=100 treatment.events=48 treatment.exposure=200");
  const spreads = {
    "planned.sd": "5",
    "design.treatment.sd": "6",
    "design.control": "11",
    "design.effect": "-2",
  };
  expect(outcomesOf(TRIALS.continuous.context, { ...arms, ...spreads })).toBe(
    "control.mean=11 control.n=50 control.sd=5 treatment.mean=9 treatment.n=90 treatment.sd=6",
  );
  expect(outcomesOf(TRIALS.effect.context, { "planned.se": "0.8", "design.effect": "2" })).toBe(
    "effect.estimate=2 effect.se=0.8",
  );
  // Half survive 12 months, and half the hazard doubles that median.
  const times = { landmarks: "12", "design.control": "0.5", "design.effect": "0.5" };
  expect(outcomesOf(TRIALS.timeToEvent.context, { ...arms, ...times })).toBe(
    "by=medians control.followUp=18 control.median=12 control.n=50 treatment.followUp=18 treatment.median=24 treatment.n=90",
  );
});
