import { expect, test } from "vitest";
import { fit, tippingCurve } from "..";
import { cohortsTippingCurve, fitCohorts } from ".";

const repeat = (...runs) => runs.flatMap(([value, count]) => Array(count).fill(value));
const SPEC = {
  covariates: [],
  historicalArms: "control",
  whenMissing: "refuse",
  target: "marginal",
  interceptSd: 100,
  coefficientSd: 2.5,
  effectiveDraws: 5000,
};
const MODEL = {
  borrowing: { method: "power", discount: 0.5 },
  contrast: "difference",
  thresholds: [],
  level: 0.95,
  success: [{ below: 0, probability: 0.975 }],
};
const analysisOf = (endpoint, current, history, regression = {}, model = {}) => ({
  endpoint,
  model: { ...MODEL, ...model, regression: { ...SPEC, ...regression } },
  data: {
    current: { name: "“Final”", columns: current },
    historical: [{ name: "“Earlier”", columns: history, arm: "control" }],
  },
});

// 18 of 60 controls, 10 of 60 treated, and 60 of 200 in the history.
const CURRENT = { Treatment: repeat([0, 60], [1, 60]), Outcome: repeat([1, 18], [0, 42], [1, 10], [0, 50]) };
const HISTORY = { Outcome: repeat([1, 60], [0, 140]) };
const NEAR_FLAT = { family: "beta", a: 0.01, b: 0.01 };
const SUMMARIES = {
  ...MODEL,
  endpoint: "binary",
  borrowing: { ...MODEL.borrowing, initial: NEAR_FLAT },
  treatmentPrior: NEAR_FLAT,
  historical: [{ events: 60, n: 200 }],
  current: { control: { events: 18, n: 60 }, treatment: { events: 10, n: 60 } },
};

test("without covariates, the sizes, the density and the tipping point are the conjugate model's", () => {
  const analysis = analysisOf("binary", CURRENT, HISTORY);
  const [{ ess, curves }, exact] = [fitCohorts(analysis, { curves: true }), fit(SUMMARIES, { curves: true })];
  expect(ess.moment).toBe(100);
  expect(ess.borrowed / exact.ess.borrowed).toBeCloseTo(1, 0.5);
  expect(Math.max(...curves.effect.posterior) / Math.max(...exact.curves.effect.posterior)).toBeCloseTo(
    1,
    0.7,
  );
  const [{ tips, metAtStart }, traced] = [cohortsTippingCurve(analysis), tippingCurve(SUMMARIES, "discount")];
  expect(traced.tips).toHaveLength(1);
  expect({ tips, metAtStart }).toEqual({
    tips: [{ value: expect.closeTo(traced.tips[0].value, 0.6), metAbove: true }],
    metAtStart: false,
  });
});

test("a single arm's bias allowance is the one that the conjugate model has", () => {
  const treated = { Treatment: CURRENT.Treatment.slice(60), Outcome: CURRENT.Outcome.slice(60) };
  const { shift, control } = fitCohorts(analysisOf("binary", treated, HISTORY)).biasAllowance;
  const exact = fit({ ...SUMMARIES, current: { treatment: SUMMARIES.current.treatment } }).biasAllowance;
  expect([shift, control]).toEqual([expect.closeTo(exact.shift, 1), expect.closeTo(exact.control, 1.7)]);
});

const QUICK = { effectiveDraws: 1000 };
const AGE = [{ column: "Age", type: "number" }];
const ages = (count) => Array.from({ length: count }, (_, row) => 40 + ((7 * row) % 23));

test("a missing value names its characteristic and its study, and no line", () => {
  const gapped = [
    { ...CURRENT, Age: ages(120).with(4, null) },
    { ...HISTORY, Age: ages(200) },
  ];
  expect(() => fitCohorts(analysisOf("binary", ...gapped, { covariates: AGE }))).toThrow(
    '"Age" is missing in 1 row of “Final”. Supply',
  );
  const weighting = { covariates: AGE, trim: "range" };
  const { regression, warnings } = fitCohorts(
    analysisOf("binary", ...gapped, { ...QUICK, weighting, whenMissing: "exclude" }),
  );
  // That participant was randomized, and the comparison does not need their age.
  expect([regression.rows.current.used, regression.weighting.population]).toEqual([120, 119]);
  expect(warnings[0]).toMatchObject({ code: "rowsExcluded", columns: ["Age"] });
});

test("participants with no exposure change nothing, unless they have events", () => {
  const history = { ...HISTORY, "Follow-up time": repeat([1, 200]) };
  const withExtra = (events) => ({
    Treatment: [...CURRENT.Treatment, 0],
    Outcome: [...CURRENT.Outcome, events],
    "Follow-up time": repeat([1, 120], [0, 1]),
  });
  // A flat prior on the log rate gives Gamma(18 + 30, 60 + 100).
  expect(fitCohorts(analysisOf("count", withExtra(0), history, QUICK)).control.mean).toBeCloseTo(48 / 160, 2);
  expect(() => fitCohorts(analysisOf("count", withExtra(1), history))).toThrow("though there are events");
});

test("a rule on the current trial sets the cuts, and a plan that outruns the follow-up is warned of", () => {
  const current = { ...CURRENT, "Follow-up time": Array.from({ length: 120 }, (_, row) => row + 1) };
  const history = { ...HISTORY, "Follow-up time": repeat([100, 200]) };
  const timed = (model) =>
    fitCohorts(
      analysisOf(
        "timeToEvent",
        current,
        history,
        { ...QUICK, target: "conditional" },
        { contrast: "ratio", success: undefined, ...model },
      ),
    );
  // The 14th of the 28 events is at 14.
  const cutRule = { rule: "eventQuantiles", intervals: 2, leastEvents: 1, of: "current" };
  expect(timed({ cuts: [50], cutRule, landmarks: [60] }).model.cuts).toEqual([14]);
  const { warnings, regression } = timed({ cuts: [50, 400], landmarks: [130] });
  expect(regression.converged).toBe(true);
  expect(warnings.map(({ code }) => code)).toEqual(
    expect.arrayContaining(["intervalWithoutData", "beyondFollowUp"]),
  );
});

test("weights for a population that is much wider than those analysed say so", () => {
  const weighting = { covariates: AGE, trim: "none" };
  const analysis = analysisOf("binary", CURRENT, { ...HISTORY, Age: ages(200) }, { ...QUICK, weighting });
  const warned = (size) =>
    fitCohorts({
      ...analysis,
      data: { ...analysis.data, population: { name: "“Final”", columns: { Age: ages(size) } } },
    }).warnings.find(({ code }) => code === "otherPopulation")?.message;
  expect(warned(125)).toBeUndefined();
  expect(warned(300)).toContain("weighted to 300 current participants, of whom only 120 are analysed");
});
