import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Student } from "../distributions/student";
import { fit } from "../fit";
import { Random } from "../numerics/random";
import { fitRegression, REGRESSION_ENDPOINTS, weighHistory } from ".";
import { boundedExp } from "./likelihoods/bounded-exp";
import { smoothWeights } from "./pareto";
import { analysisOf } from "./testing";

const fixture = (endpoint) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/regression/${endpoint}.json`, import.meta.url), "utf8"));
const TRIALS = Object.fromEntries(REGRESSION_ENDPOINTS.map((endpoint) => [endpoint, fixture(endpoint)]));

/** The synthetic trial, with columns replaced by what `change` makes of each cohort's. */
function dataOf(endpoint, change = (_columns, _isCurrent) => ({})) {
  const { current, historical } = TRIALS[endpoint];
  return {
    current: { columns: { ...current, ...change(current, true) } },
    historical: [{ columns: { ...historical, ...change(historical, false) } }],
  };
}
const quick = (endpoint, change?, regression = {}, rest = {}) =>
  fitRegression(
    analysisOf(endpoint, { effectiveDraws: 1000, ...regression }, rest),
    dataOf(endpoint, change),
  );
const named = ({ warnings }, code) =>
  warnings.filter((each) => each.code === code).flatMap(({ columns }) => columns);
const total = (values) => values.reduce((a, b) => a + b, 0);
const repeat = (...runs) => runs.flatMap(([value, count]) => Array(count).fill(value));
const NONE = { borrowing: { method: "none" } };

describe.each(REGRESSION_ENDPOINTS)("%s", (endpoint) => {
  test.each(TRIALS[endpoint].cases)(
    "agrees with JAGS: case %#, $borrowing.method",
    ({ borrowing, weights, expected }) => {
      const result = fitRegression(
        analysisOf(endpoint, weights && { weighting: {} }, { borrowing }),
        dataOf(endpoint),
      );
      expect(result.converged).toBe(true);
      for (const [path, [value, error]] of Object.entries(expected)) {
        const keys = path.split(".");
        const at = (list) => list.reduce((part, key) => part[key], result);
        const own = at(keys.toSpliced(keys.includes("above") ? 1 : -1, 0, "monteCarloError"));
        expect(Math.abs(at(keys) - value), path).toBeLessThan(4 * Math.hypot(error, own));
      }
      weights?.forEach((weight, i) => expect(result.weighting.studies[0].weights[i]).toBeCloseTo(weight, 5));
    },
  );

  test("no covariate's origin, unit or sign changes the effect, nor does the order of rows", () => {
    const run = (change?) => quick(endpoint, change, { weighting: {} });
    const plain = run();
    const moved = run(({ age, male }) => ({
      age: age.map((x) => 3e4 - 365.25 * x),
      male: male.map((x) => 2 - x),
    }));
    const reversed = run((columns) =>
      Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, values.toReversed()])),
    );
    for (const other of [moved, reversed])
      for (const kind of ["conditional", "marginal"])
        for (const figure of ["mean", "lower", "upper"])
          expect(other[kind][figure]).toBeCloseTo(plain[kind][figure], 7);
    expect(moved.coefficients[1].mean * -365.25).toBeCloseTo(plain.coefficients[1].mean, 7);
  });
});

describe("against exact results", () => {
  const expectClose = (summary, figure, value) =>
    expect(Math.abs(summary[figure] - value), figure).toBeLessThan(4 * summary.monteCarloError[figure]);

  test("a linear model of two arms has the pooled t interval", () => {
    const y = [4.1, 5.3, 6.2, 3.9, 5.5, 7.9, 6.4, 8.8, 7.1, 6.3];
    const data = { current: { columns: { y, arm: repeat([0, 5], [1, 5]) } }, historical: [] };
    const { effect } = fitRegression(
      analysisOf("continuous", { covariates: [] }, { ...NONE, thresholds: [1] }),
      data,
    );
    // The means are 5 and 7.3, and the squares within the arms sum to 3.8 + 4.46.
    const scale = Math.sqrt((8.26 / 8) * (2 / 5));
    expectClose(effect, "lower", 2.3 - 2.306 * scale);
    expectClose(effect, "upper", 2.3 + 2.306 * scale);
    expect(Math.abs(effect.above[0] - new Student(2.3, scale, 8).tail(1, "above"))).toBeLessThan(
      4 * effect.monteCarloError.above[0],
    );
  });

  test.each(["difference", "ratio", "oddsRatio"])(
    "with no covariates the %s is the conjugate one",
    (contrast) => {
      const vague = { family: "beta", a: 1e-3, b: 1e-3 };
      const exact = fit({
        endpoint: "binary",
        historical: [
          { events: 24, n: 80 },
          { events: 5, n: 40 },
        ],
        current: { control: { events: 12, n: 40 }, treatment: { events: 7, n: 50 } },
        borrowing: { method: "power", discount: [0.5, 0.2], initial: vague },
        treatmentPrior: vague,
        noBorrowingPrior: vague,
        contrast,
      });
      const controls = (events, n) => ({
        columns: { y: repeat([1, events], [0, n - events]) },
        arm: "control",
      });
      const result = fitRegression(
        analysisOf(
          "binary",
          { covariates: [] },
          { contrast, thresholds: [], borrowing: { method: "power", discount: [0.5, 0.2] } },
        ),
        {
          current: {
            columns: { y: repeat([1, 12], [0, 28], [1, 7], [0, 43]), arm: repeat([0, 40], [1, 50]) },
          },
          historical: [controls(24, 80), controls(5, 40)],
        },
      );
      for (const figure of ["median", "lower", "upper"]) {
        expectClose(result.effect, figure, exact.effect[figure]);
        expectClose(result.noBorrowing.effect, figure, exact.noBorrowing.effect[figure]);
      }
    },
  );

  test("a spike and slab precision under conflict has the integrated posterior", () => {
    const components = [
      { family: "gamma", shape: 400, rate: 1, weight: 0.9 },
      { family: "gamma", shape: 1, rate: 1, weight: 0.1 },
    ];
    const borrowing = { method: "commensurate", precision: { family: "mixture", components } };
    const vague = { family: "gamma", shape: 1e-3, rate: 1e-3 };
    const exact = fit({
      endpoint: "count",
      historical: [{ events: 200, exposure: 100 }],
      current: { control: { events: 60, exposure: 50 }, treatment: { events: 50, exposure: 50 } },
      borrowing: { ...borrowing, initial: vague },
      treatmentPrior: vague,
    });
    const result = fitRegression(analysisOf("count", { covariates: [] }, { borrowing }), {
      current: { columns: { y: [60, 50], time: [50, 50], arm: [0, 1] } },
      historical: [{ columns: { y: [200], time: [100], arm: [0] } }],
    });
    for (const figure of ["median", "lower", "upper"]) {
      expectClose(result.control, figure, exact.control[figure]);
      expectClose(result.borrowing.precision, figure, exact.borrowing.precision[figure]);
    }
    // 2 Σ observed · log(observed / expected), where the common rate is 260 / 150.
    expect(result.conflict.statistic).toBeCloseTo(2 * (200 * Math.log(15 / 13) + 60 * Math.log(9 / 13)), 2);
  });

  test.each([0.2, 0.9])("Pareto k finds a tail of shape %d", (shape) => {
    const random = new Random(shape);
    const { k } = smoothWeights(Array.from({ length: 40_000 }, () => shape * random.exponential()));
    expect(Math.abs(k - shape)).toBeLessThan(0.19);
  });

  test("the quick exponential has 14 digits", () => {
    for (let x = -199.99; x < 200; x += 0.731) expect(boundedExp(x) / Math.exp(x)).toBeCloseTo(1, 13);
  });
});

describe("the result", () => {
  test("repeats, and judges the target", () => {
    const success = [{ below: 3, probability: 0.9 }];
    const run = () => quick("binary", undefined, { target: "conditional" }, { thresholds: [3], success });
    const result = run();
    expect(run()).toEqual(result);
    expect(result.effect).toMatchObject({ median: result.conditional.median });
    expect(result.decision.criteria[0].posterior + result.effect.above[0]).toBeCloseTo(1, 12);
    expect(result.decision.met).toBe(true);
    const bound = [{ above: 0, probability: quick("binary").effect.above[0] }];
    expect(quick("binary", undefined, {}, { success: bound }).warnings.map(({ code }) => code)).toContain(
      "closeDecision",
    );
  });

  test("with a discount of 0 is the one without borrowing", () => {
    const { effect } = quick("count", undefined, {}, { borrowing: { method: "power", discount: 0 } });
    expect(effect).toEqual(quick("count").noBorrowing.effect);
  });

  test("of a single arm rests on the history, or is refused", () => {
    const allTreated = ({ arm }, isCurrent) => ({ arm: arm.map(() => Number(isCurrent)) });
    const result = quick("binary", allTreated);
    expect(named(result, "externalControl")).toEqual(["arm"]);
    expect(result.noBorrowing).toBeUndefined();
    expect(() => quick("binary", allTreated, {}, NONE)).toThrow(/"arm".*no control/);
  });

  test("says when it has not converged", () => {
    // Every site's coefficient is half of a very wide prior, which is far from normal.
    const rows = Array.from({ length: 60 }, (_, i) => i);
    const columns = {
      site: rows.map((i) => `site ${i >> 1}`),
      y: rows.map((i) => (i >> 1) % 2),
      arm: rows.map((i) => i % 2),
    };
    const analysis = analysisOf(
      "binary",
      { covariates: ["site"], coefficientSd: 100, effectiveDraws: 1000 },
      NONE,
    );
    const result = fitRegression(analysis, { current: { columns }, historical: [] });
    expect(result.converged).toBe(false);
    expect(result.warnings[0].code).toBe("notConverged");
  });

  test("is refused where no events bound an unknown precision", () => {
    const borrowing = { method: "commensurate", precision: { family: "gamma", shape: 0.001, rate: 0.001 } };
    const noEvents = ({ y }, isCurrent) => (isCurrent ? { y: y.map(() => 0) } : {});
    expect(() => quick("binary", noEvents, {}, { borrowing })).toThrow(
      "borrowing.precision: Must be a number",
    );
  });
});

describe("a message names the column", () => {
  const extra = { covariates: ["age", "male", "stage", "extra"] };

  test("that separates", () => {
    const rare = ({ y }) => ({ extra: y.map((event, i) => (event === 0 && i % 5 === 0 ? "rare" : "usual")) });
    expect(named(quick("binary"), "separation")).toEqual([]);
    for (const endpoint of ["binary", "count", "timeToEvent"])
      expect(named(quick(endpoint, rare, extra), "separation")).toEqual(["extra"]);
    expect(
      named(
        quick("binary", ({ y }) => ({ extra: y.map((event, i) => 200 * event + i) }), extra),
        "separation",
      ),
    ).toContain("extra");
    expect(
      named(
        quick("binary", ({ y, arm }) => ({ y: y.map((event, i) => event * (1 - arm[i])) }), {
          covariates: ["age"],
        }),
        "separation",
      ),
    ).toEqual(["arm"]);
    const late = quick("timeToEvent", ({ y, time }) => ({
      y: y.map((event, i) => (time[i] > 14 ? 0 : event)),
    }));
    expect(late.warnings.find(({ code }) => code === "separation").message).toContain('interval 3 of "time"');
  });

  test("that is collinear, or constant", () => {
    const blend =
      (noise) =>
      ({ age, male }) => ({ extra: age.map((x, i) => x + 10 * male[i] + noise * (i % 3)) });
    expect(() => quick("binary", blend(0), extra)).toThrow('"extra" is determined by "age" and "male"');
    expect(named(quick("binary", blend(0.5), extra), "collinearity")).toEqual(["extra", "age", "male"]);
    expect(() => quick("binary", ({ arm }) => ({ extra: arm }), extra)).toThrow(
      '"arm" is determined by "extra"',
    );
    expect(() => quick("continuous", ({ y }) => ({ extra: y }), extra)).toThrow(
      '"y" is determined by "extra"',
    );
    expect(() => quick("binary", ({ y }) => ({ extra: y.map(() => 0.1) }), extra)).toThrow(
      '"extra" is 0.1 for everyone',
    );
  });

  test("that is missing, and every row is accounted for", () => {
    const gaps = ({ age, arm }, isCurrent) =>
      isCurrent ? { age: age.with(2, null).with(6, null) } : { arm: arm.with(0, 1) };
    expect(() => quick("binary", gaps)).toThrow(
      'regression.current: "age" is missing in 2 rows (at 3 and 7)',
    );
    const result = quick("binary", gaps, { whenMissing: "exclude" });
    expect(named(result, "rowsExcluded")).toEqual(["age"]);
    expect(result.rows).toMatchObject({
      current: { given: 80, incomplete: 2, used: 78, incompleteLines: [3, 7] },
      historical: [{ given: 90, otherArm: 1, used: 89 }],
    });
  });

  test("that overlaps poorly", () => {
    const apart = ({ age, stage }, isCurrent) =>
      isCurrent
        ? {}
        : { age: age.map((x) => x + 18), stage: stage.map((level) => (level === "II" ? "I" : level)) };
    expect(named(quick("binary"), "poorOverlap")).toEqual([]);
    expect(named(quick("binary", apart), "poorOverlap")).toEqual(["age", "stage"]);
    const far = ({ age }, isCurrent) => ({ age: age.map((x) => (isCurrent ? x : x + 100)) });
    expect(() => quick("binary", far, { weighting: {} })).toThrow(
      /trim: Must keep a historical control.*most in "age"/,
    );
  });

  test("whose spread the model mistakes", () => {
    expect(
      named(
        quick("count", ({ y }) => ({ y: y.map((count) => 4 * count) })),
        "overdispersed",
      ),
    ).toEqual(["y"]);
    const wide = ({ y }, isCurrent) => ({ y: y.map((value) => (isCurrent ? value : 3 * value - 80)) });
    expect(named(quick("continuous", wide), "spreadsDiffer")).toEqual(["y"]);
  });
});

describe("weights", () => {
  const request = (weighting) => ({
    endpoint: "binary",
    regression: { treatment: "arm", weighting },
    borrowing: { method: "power", discount: 1 },
  });

  test("of one category are the ratios of its shares, scaled to the Kish size", () => {
    const { weighting } = weighHistory(request({ covariates: ["sex"] }), {
      current: { columns: { sex: repeat(["F", 600], ["M", 400]) } },
      historical: [{ columns: { sex: repeat(["F", 200], ["M", 800]) }, arm: "control" }],
    });
    // The odds are 3 and ½, so the size is 1000² / (200 · 9 + 800 / 4). The weak prior moves it a little.
    expect(weighting.effectiveSize / 500).toBeCloseTo(1, 2);
    expect(weighting.total).toBeLessThanOrEqual(weighting.effectiveSize);
    expect(weighting.total).toBeCloseTo(weighting.effectiveSize, 6);
    expect(weighting.balance[0]).toMatchObject({
      level: "F",
      current: expect.closeTo(0.6),
      weighted: expect.closeTo(0.6),
    });
    expect(weighting.balance[0].before).toBeCloseTo(0.4 / Math.sqrt((0.24 + 0.16) / 2), 10);
    expect(weighting.balance[0].after).toBeCloseTo(0, 2);
    expect(weighting.overlap.historical.at(-1)).toBeCloseTo(0.2, 10);
    expect(total(weighting.overlap.weighted)).toBeCloseTo(1, 10);
  });

  test("need no outcome or current arm, and stay the same once those are known", () => {
    const weighting = { covariates: ["age", "stage"], trim: { min: 0.35 } };
    const { current, historical } = TRIALS.binary;
    const sealed = weighHistory(request(weighting), {
      current: { columns: { age: current.age, stage: current.stage } },
      historical: [{ columns: { age: historical.age, stage: historical.stage }, arm: "control" }],
    });
    const gaps = ({ y, male }) => ({ y: y.with(1, null), male: male.with(4, null) });
    const open = quick("binary", gaps, { weighting, whenMissing: "exclude" });
    expect(open.weighting).toEqual(sealed.weighting);
    expect(open.borrowing.participants).toBeLessThan(0.5 * sealed.weighting.effectiveSize);
    const { scores, weights } = sealed.weighting.studies[0];
    expect(weights.map((weight) => weight === 0)).toEqual(scores.map((score) => score < 0.35));
    expect(sealed.rows.historical[0].unweighted).toBeGreaterThan(0);
  });
});

test.each([
  ["binary", { target: "conditional" }, {}, "thresholds.0: Must be positive"],
  ["binary", { target: "conditional" }, { contrast: "difference" }, 'contrast: Must be "oddsRatio"'],
  ["binary", { weighting: {} }, NONE, 'borrowing.method: Must be "power"'],
  [
    "binary",
    { covariates: ["age", "Y"] },
    {},
    "regression.covariates.1: Must be another column than regression.outcome",
  ],
  ["binary", { covariates: [{ column: "stage", reference: "IV" }] }, {}, '"stage" has no level "IV"'],
  ["binary", { covariates: [{ column: "stage", type: "number" }] }, {}, '"stage" must hold numbers'],
  ["binary", { outcome: "age", covariates: [] }, {}, '"age" must hold only the codes'],
  [
    "binary",
    {},
    { borrowing: { method: "power", discount: [1, 1] } },
    "borrowing.discount: Must be one number",
  ],
  ["count", { outcome: "time", exposure: "age", covariates: [] }, {}, '"time" must hold whole numbers'],
  [
    "count",
    { outcome: "y", exposure: "age", covariates: [{ column: "time", type: "category" }] },
    {},
    "41 is the limit",
  ],
  ["timeToEvent", { outcome: "y" }, {}, "regression.outcome.event: Must be a list of codes"],
])("refuses %s with %j and %j", (endpoint, regression, rest, message) => {
  expect(() => quick(endpoint, undefined, regression, rest)).toThrow(message);
});

test("a time to event's standardized curves and medians are those sampled in R", () => {
  const { survival, control, treatment, noBorrowing } = fitRegression(
    analysisOf("timeToEvent"),
    dataOf("timeToEvent"),
    { curves: true },
  );
  const at = (band, time) => band[survival.x.indexOf(time)];
  // From 60,000 importance draws around a weighted Poisson glm: survival at 6, at 14, and the median time.
  const inR = {
    control: {
      median: [0.6709, 0.4092, 10.5],
      lower: [0.5863, 0.3221, 8.185],
      upper: [0.7481, 0.4989, 13.95],
    },
    treatment: {
      median: [0.8512, 0.6783, 26.74],
      lower: [0.7638, 0.5495, 16.85],
      upper: [0.9154, 0.7938, 49.47],
    },
  };
  for (const [arm, quantiles] of Object.entries(inR)) {
    const { curve, medianTime } = survival[arm];
    for (const [name, [early, late, median]] of Object.entries(quantiles)) {
      expect(Math.abs(at(curve[name], 6) - early)).toBeLessThan(0.008);
      expect(Math.abs(at(curve[name], 14) - late)).toBeLessThan(0.008);
      expect(Math.abs(medianTime[name] - median)).toBeLessThan(4 * medianTime.monteCarloError[name]);
    }
  }
  // At the landmark the fit has its own figures, from every participant's hazard and not from groups of them.
  const exact = [
    [survival.control, control],
    [survival.treatment, treatment],
    [survival.noBorrowing.control, noBorrowing.control],
  ];
  for (const [{ curve }, summary] of exact)
    for (const name of ["median", "lower", "upper"])
      expect(Math.abs(at(curve[name], 12) - summary[name])).toBeLessThan(2e-4);
  // survfit's medians.
  expect(survival.observed.control.medianTime.median).toBeCloseTo(13.4, 1);
  expect(survival.observed.treatment.medianTime.median).toBeCloseTo(24.4, 1);
});

test("refuses more rows than the limit before reading them", () => {
  const data = { current: { columns: { y: Array(50_001) } }, historical: [] };
  expect(() => fitRegression(analysisOf("binary", {}, NONE), data)).toThrow("at most 50,000 rows");
});
