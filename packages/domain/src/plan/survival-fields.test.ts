import { evaluateDesign, fit, lifeTableOf } from "@priorwork/stats";
import { expect, test } from "vitest";
import {
  designDefaults,
  designFile,
  designInPlainWords,
  headlineChances,
  readDesign,
  viewOf,
} from "../design";
import { compilePlan, toAnalysis } from ".";

const measure = { endpoint: "timeToEvent", contrast: "ratio", better: "lower", unit: "months" };
const events = (times) => lifeTableOf({ times, events: times.map(() => 1) });
/** Synthetic: an event at each of 0.333, 0.667 and so on, up to 20. */
const table = events(Array.from({ length: 60 }, (_, index) => (index + 1) / 3));
const source = (figures, id = "a") => ({ id, name: `Study ${id}`, decision: "borrow", figures });
const context = { measure, sources: [source(table)] };
const problemsOf = (typed, own = context) => compilePlan(typed, own).problems?.map(({ field }) => field);

test("the default cuts are the history's event quantiles, rounded up, and the plan records the rule", () => {
  const { model } = compilePlan({}, context).plan;
  expect(model).toMatchObject({
    cuts: [6.67, 13.4],
    cutRule: { rule: "eventQuantiles", intervals: 3, of: "history" },
    landmarks: [10],
  });
  const alone = compilePlan({ method: "none", "source.a": "no" }, { ...context, scaledTo: [table] }).plan;
  expect(alone.model.cuts).toEqual(model.cuts);
});

test("figures by interval fix the cuts at those that all studies have", () => {
  const typed = (cuts) => ({ cuts, events: [0, ...cuts].fill(5), exposure: [0, ...cuts].fill(50) });
  const mixed = {
    measure,
    sources: [source(table), source(typed([3, 6, 12]), "b"), source(typed([6, 12, 24]), "c")],
  };
  expect(compilePlan({}, mixed).plan.model.cuts).toEqual([6, 12]);
  expect(compilePlan({ "cuts.times": "3; 6" }, mixed).problems).toEqual([
    {
      field: "cuts.times",
      message: "“Study c” has only figures by interval, so it can be cut at 6; 12; 24.",
    },
  ]);
  expect(problemsOf({ "cuts.by": "equalWidths" }, mixed)).toContain("cuts.by");
});

test.each([
  [{ "cuts.by": "fixed", "cuts.times": "6; 3" }, "cuts.times"],
  [{ "cuts.intervals": "0" }, "cuts.intervals"],
  [{ "cuts.intervals": "1e9" }, "cuts.intervals"],
  [{ landmarks: "" }, "landmarks"],
  [{ "effectPrior.sd": "0.5" }, "effectPrior.elicited"],
])("%j has a problem at %s", (typed, field) => expect(problemsOf(typed)).toEqual([field]));

test("a target's cutoff bounds the cuts, the landmarks and a design's follow-up", () => {
  const censored = { ...context, measure: { ...measure, followUp: 20 } };
  const fixed = (times) => ({ "cuts.by": "fixed", "cuts.times": times });
  expect(problemsOf(fixed("6; 20"), censored)).toEqual(["cuts.times"]);
  expect(problemsOf({ landmarks: "20; 24" }, censored)).toEqual(["landmarks"]);
  const typed = { ...fixed("6; 19"), "design.effect": "0.6" };
  const { design } = readDesign(typed, compilePlan(typed, censored).plan, censored);
  expect(design.conduct.cutoff).toBe(20);
});

test("the default weak priors favour neither of two equal arms, however many intervals there are", () => {
  const { plan } = compilePlan({ "cuts.intervals": "10" }, context);
  const { noBorrowing } = fit(toAnalysis(plan, context, { control: table, treatment: table }));
  expect(noBorrowing.effect.median).toBeCloseTo(1, 2);
});

test("a chance on which all simulated trials agree still has a Monte Carlo error", () => {
  const typed = { "design.effect": "0.05", "design.trials": "100" };
  const { plan } = compilePlan(typed, context);
  const subject = { plan, context, design: readDesign(typed, plan, context).design };
  const [power] = headlineChances(viewOf(subject, evaluateDesign(designFile(subject)), true));
  expect(power).toMatchObject({ own: 1, error: expect.closeTo(0.01, 3) });
});

test("a design starts at the history's survival, and says how it was simulated", () => {
  const typed = { "design.effect": "0.6", "design.trials": "200", "cuts.intervals": "1" };
  expect(Number(designDefaults({ ...typed, "cuts.times": "" }, context)["design.control"])).toBeCloseTo(
    Math.exp(-600 / 610),
    2,
  );
  const { plan } = compilePlan(typed, context);
  const subject = { plan, context, design: readDesign(typed, plan, context).design };
  const words = designInPlainWords(
    viewOf(subject, evaluateDesign(designFile(subject), { curves: true }), true),
  ).join(" ");
  expect(words).toContain("enter evenly over 10 months");
  expect(words).toContain("control survival at 10 months");
  expect(words).toContain("200 simulated trials");
  expect(readDesign({ ...typed, "design.events": "500" }, plan, context).problems[0].field).toBe(
    "design.events",
  );
});

test.each([
  [5, 1],
  [6, 2],
  [9, 3],
  [79, 3],
  [80, 4],
  [400, 5],
])("a history of %i events is cut into %i intervals by default", (count, intervals) => {
  const history = source(events(Array.from({ length: count }, (_, index) => index + 1)));
  expect(compilePlan({}, { measure, sources: [history] }).plan.model.cuts).toHaveLength(intervals - 1);
});
