import { expect, test } from "vitest";
import { itemsOf } from "../review";
import { computeRun } from "../runs";
import { compileVersion } from "../scenarios";
import { TRIALS } from "../scenarios/testing";
import { compilePlan } from ".";

const characteristics = [
  { name: "Age", type: "number", categories: [], missing: 0 },
  { name: "Stage", type: "category", categories: ["I", "II"], missing: 0 },
  { name: "Weight", type: "number", categories: [], missing: 3 },
];
const { context: summaries, current } = TRIALS.binary;
const withFiles = (changes = {}) => ({
  ...summaries,
  sources: summaries.sources.map((source) => ({
    ...source,
    records: { steps: [], choices: [], characteristics },
    ...changes,
  })),
});
const ADJUSTED = { regression: "yes", "covariate.Stage": "category", "covariate.Age": "number" };

test("a plan writes out every default, and asks why", () => {
  const { plan } = compilePlan(
    { ...ADJUSTED, weighting: "yes", "weightOn.Stage": "no", "reference.Stage": "I" },
    withFiles(),
  );
  const age = { column: "Age", type: "number" };
  expect(plan.model.regression).toEqual({
    covariates: [age, { column: "Stage", type: "category", reference: "I" }],
    weighting: { covariates: [age], trim: "range" },
    historicalArms: "control",
    whenMissing: "refuse",
    target: "marginal",
    interceptSd: 10,
    coefficientSd: 2.5,
    effectiveDraws: 5000,
  });
  expect(Object.keys(plan.rationale)).toEqual(["discount", "covariates", "weighting"]);
});

test.each([
  [{ method: "map" }, ["method"]],
  [{ robust: "yes" }, ["robust"]],
  [{ method: "commensurate", weighting: "yes" }, ["weighting"]],
  [{ "covariate.Age": "no", "covariate.Stage": "no" }, ["regression"]],
  [{ "covariate.Height": "number" }, ["covariate.Height"]],
  [{ "covariate.Weight": "number" }, ["regression.whenMissing"]],
  [{ "regression.target": "conditional" }, ["regression.target"]],
  [{ "regression.effectiveDraws": "10" }, ["regression.effectiveDraws"]],
  [{ weighting: "yes", "regression.trim": "scores", "regression.trim.min": "0.95" }, ["regression.trim.max"]],
  [{ level: "0.999" }, ["level"]],
  [{ "initial.0.a": "30", "initial.elicited": "yes" }, ["regression"]],
  [
    { "regression.historicalArms": "both" },
    [
      "source.s1",
      "source.s2",
      "rationale.comparator",
      "rationale.analysisConventions",
      "rationale.trialConduct",
    ],
  ],
])("%j is refused at %j", (fields, refused) => {
  expect(compilePlan({ ...ADJUSTED, ...fields }, withFiles()).problems.map(({ field }) => field)).toEqual(
    refused,
  );
});

test("covariates or weights model a difference, which a plain power prior does not", () => {
  const context = withFiles({ decision: "modelDifference" });
  const ticked = { "source.s1": "yes" };
  expect(compilePlan(ticked, context).problems[0].field).toBe("source.s1");
  for (const fields of [ADJUSTED, { regression: "yes", weighting: "yes", "weightOn.Age": "number" }])
    expect(compilePlan({ ...ticked, ...fields }, context).plan.rationale).not.toHaveProperty("similarity");
});

test("summary figures never stand in for a model with covariates", () => {
  const context = withFiles();
  const scenario = Object.entries({ ...ADJUSTED, position: "1", name: "Adjusted" }).map(([field, text]) => [
    `scenario.own.${field}`,
    text,
  ]);
  const { summary } = computeRun({
    plan: compileVersion(Object.fromEntries(scenario), context).plan,
    context,
    current,
  });
  expect(summary.outcomes.at(-1)).toMatchObject({
    id: "own",
    status: "failed",
    reason: expect.stringContaining("participants' rows"),
  });
  expect(() => computeRun({ plan: compileVersion(ADJUSTED, context).plan, context, current })).toThrow(
    "participants' rows",
  );
});

test.each([
  [{ "covariate.Stage": "no" }, ["prior-covariates", "prior-weighting", "model"]],
  [{ "regression.trim": "none" }, ["prior-weighting", "model"]],
  [{ discount: "0.3" }, ["prior-discount", "model"]],
])("%j undoes a reviewer's ticks on %j", (changes, undone) => {
  const [before, after] = [{}, changes].map((own) => {
    const { plan } = compileVersion({ ...ADJUSTED, weighting: "yes", ...own }, withFiles());
    return itemsOf({ target: { substanceHash: "" }, sources: [], plan }, JSON.stringify);
  });
  expect(after.filter(({ hash }, index) => hash !== before[index].hash).map(({ key }) => key)).toEqual(
    undone,
  );
});
