import { readFileSync } from "node:fs";
import { briefingOf, settingsInWords } from "@priorwork/domain/briefing";
import { addStandardSet, describeChanges } from "@priorwork/domain/scenarios";
import { allowanceInWords, conflictFindings } from "@priorwork/domain/wording";
import { weighCohorts } from "@priorwork/stats/regression";
import { lifeTableOf } from "@priorwork/stats/schema";
import { describe, expect, test } from "vitest";
import { renderPdf } from "../render/pdf";
import { renderWord } from "../render/word";
import { analysisPlan, resultsReport } from ".";
import { planSnapshot, reportSnapshot, runOf, textOf, versionOf } from "./testing";

const total = (values) => values.reduce((sum, value) => sum + value, 0);

const ENDPOINTS = {
  binary: [{ contrast: "difference", unit: "" }, ({ y }) => ({ events: total(y), n: y.length })],
  continuous: [
    { contrast: "difference", unit: "mmHg" },
    ({ y }) => ({ mean: total(y) / y.length, sd: 7, n: y.length }),
  ],
  count: [
    { contrast: "ratio", unit: "patient-years" },
    ({ y, time }) => ({ events: total(y), exposure: total(time) }),
  ],
  timeToEvent: [
    { contrast: "ratio", unit: "months" },
    ({ y, time }) => lifeTableOf({ times: time, events: y }),
  ],
};

const records = {
  steps: [],
  choices: [],
  hasArms: true,
  characteristics: [
    { name: "Age", type: "number", categories: [], missing: 0 },
    { name: "Male", type: "number", categories: [], missing: 0 },
    { name: "Stage", type: "category", categories: ["I", "II", "III"], missing: 0 },
  ],
};
const ADJUSTED = {
  regression: "yes",
  "covariate.Age": "number",
  "covariate.Male": "number",
  "covariate.Stage": "category",
  "regression.effectiveDraws": "1000",
  "cuts.by": "fixed",
  "cuts.times": "6; 14",
  landmarks: "12",
  "success.count": "0",
};
const WEIGHTED = { method: "power", discount: "0.8", weighting: "yes" };

/** One of the synthetic trials that JAGS has fitted, with its figures in `cases`. */
function trialOf(endpoint, fields) {
  const file = new URL(`../../../stats/fixtures/regression/${endpoint}.json`, import.meta.url);
  const { current, historical, cases } = JSON.parse(readFileSync(file, "utf8"));
  const [own, summarize] = ENDPOINTS[endpoint];
  const armOf = (arm) =>
    summarize({
      y: current.y.filter((_, i) => current.arm[i] === arm),
      time: current.time?.filter((_, i) => current.arm[i] === arm),
    });
  const cohortOf = ({ y, time, arm, age, male, stage }) => ({
    columns: {
      Outcome: y,
      Treatment: arm,
      Age: age,
      Male: male,
      Stage: stage,
      ...(time && { "Follow-up time": time }),
    },
  });
  const data = { current: cohortOf(current), historical: [cohortOf(historical)] };
  const setting = {
    measure: { endpoint, better: "lower", ...own },
    history: [summarize(historical)],
    current: { control: armOf(0), treatment: armOf(1) },
    records,
  };
  const version = versionOf(setting, { ...ADJUSTED, ...fields });
  const { model } = version.plan;
  const weights = model.regression?.weighting && {
    cut: "Interim",
    weights: weighCohorts({ endpoint, model, data }),
  };
  return {
    version,
    cases,
    plan: () => analysisPlan({ ...planSnapshot(version), weights }),
    report: () =>
      resultsReport(reportSnapshot([{ version, runs: [runOf(version, setting.current, 1, () => data)] }])),
  };
}

const OF_ONE_PARAMETER =
  /initial prior|conjugate|ELIR|local information|Nothing is sampled|without sampling|treatment arm starts|no control arm|too wide|restricted mean|prior predictive probability|NaN|undefined|null/i;

describe.each(Object.keys(ENDPOINTS))("a %s regression", (endpoint) => {
  test.each([{ method: "none" }, WEIGHTED, { method: "commensurate", precisionKind: "gamma" }])(
    "is described as one, under $method",
    (fields) => {
      const { plan, report } = trialOf(endpoint, fields);
      const [planned, reported] = [plan(), report()].map(textOf);
      for (const words of [planned, reported]) {
        expect(words).toContain("adjusted for Age, Male and Stage");
        expect(words.match(OF_ONE_PARAMETER)?.[0]).toBeUndefined();
      }
      expect(reported).toContain(
        endpoint === "timeToEvent" ? "Conditional effect: the target" : "Marginal effect: the target",
      );
      for (const title of ["Survival, observed and fitted", "Median time to the event"])
        expect(reported.includes(title)).toBe(endpoint === "timeToEvent");
      expect(reported).toMatch(/Pareto k\n\S+: passed/);
    },
  );
});

test("both documents give the weights that R finds, and print", async () => {
  const { cases, plan, report } = trialOf("binary", WEIGHTED);
  const { weights } = cases.find((each) => each.weights);
  const documents = [plan(), report()];
  for (const document of documents) {
    expect(textOf(document)).toContain(`${total(weights).toPrecision(3)} of 90`);
    expect(textOf(document)).toContain(
      `Controls trimmed\n${weights.filter((weight) => weight === 0).length}\n`,
    );
  }
  expect(textOf(documents[1])).toContain(`${(0.8 * total(weights)).toPrecision(3)} of `);
  for (const render of [renderPdf, renderWord])
    expect((await render(documents[0])).length).toBeGreaterThan(10_000);
});

test("the test of agreement is not passed off as one of a borrowed effect", () => {
  const { plan } = trialOf("binary", { method: "power" }).version;
  const caveatOf = (historicalArms) =>
    conflictFindings(
      {
        model: { ...plan.model, regression: { ...plan.model.regression, historicalArms } },
        regression: { conflict: { statistic: 1, degrees: 1, p: 0.32 } },
        conflict: { p: 0.32 },
      },
      { endpoint: "binary" },
    )[0].caveat;
  expect(caveatOf("both")).toContain("does not test whether the treatment's effect");
  expect(caveatOf("control")).not.toContain("does not test");
});

test("borrowing both arms is said wherever only the controls are counted or used", () => {
  const fields = {
    method: "power",
    "regression.historicalArms": "both",
    "rationale.comparator": "Placebo",
    "rationale.analysisConventions": "As randomized",
    "rationale.trialConduct": "One network",
  };
  const { context, plan } = trialOf("binary", fields).version;
  expect(allowanceInWords(plan.model, context.measure)).toContain("so is its treatment effect");
  const words = textOf(
    trialOf("binary", { ...fields, ...addStandardSet({ ...ADJUSTED, ...fields }, context) }).plan(),
  );
  for (const sentence of [
    "with 90 controls and the treated participants",
    "Its treated participants are borrowed too.",
    "Historical arms borrowed: from both to controls.",
    "It borrows the controls alone",
  ])
    expect(words).toContain(sentence);
});

test("a reviewer is told what changed, and that the prior's figures are unadjusted", () => {
  const [plain, adjusted, weighted] = [
    { ...WEIGHTED, regression: "no" },
    { ...WEIGHTED, weighting: "no", "covariate.Male": "no" },
    WEIGHTED,
  ].map((fields) => trialOf("binary", fields).version);
  const changes = (...versions) =>
    describeChanges(...versions.map(({ plan, context }) => ({ ...plan, context }))).flatMap(
      ({ changed }) => changed,
    );
  expect(changes(adjusted, weighted)).toEqual([
    "Covariates: from Age and Stage to Age, Male and Stage.",
    "Weighting on: from none to Age, Male and Stage.",
    "Trimmed in the weighting: controls whose score is outside the current trial's range.",
  ]);
  expect(changes(adjusted, plain)).toContain("Covariates: from Age and Stage to none.");
  expect(settingsInWords(weighted, "covariates")).toBe("Covariates: Age, Male and Stage.");
  const briefing = briefingOf(weighted, plain);
  expect(briefing.unadjusted).toContain("not weighted or adjusted");
  expect(briefing.assumed).toContainEqual(
    expect.objectContaining({ term: "What the prior is worth", now: "Known once it is fitted" }),
  );
});
