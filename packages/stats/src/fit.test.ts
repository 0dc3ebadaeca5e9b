import { describe, expect, test } from "vitest";
import { fit } from "./fit";

const uniform = { family: "beta", a: 1, b: 1 };
const flat = { family: "flat" };
const binary = {
  endpoint: "binary",
  historical: [{ events: 24, n: 120 }],
  current: { control: { events: 18, n: 90 } },
  borrowing: { method: "power", discount: 0.5, initial: uniform },
};
const effect = {
  endpoint: "effect",
  historical: [{ estimate: 10, se: 1 }],
  current: { effect: { estimate: 11, se: 2 } },
  borrowing: { method: "pooled", initial: flat },
};
const commensurate = (base, precision) => ({
  ...base,
  borrowing: { method: "commensurate", initial: base.borrowing.initial, precision },
});
const reasonAt = (result, path) => result.notes.find((note) => note.path === path)?.reason;
const Z_975 = 1.959963984540054;

describe("beside the primary result", () => {
  test("the same data are fitted without borrowing, and the prior used is recorded", () => {
    const { noBorrowing, model } = fit(binary);
    expect(noBorrowing.control.mean).toBeCloseTo(19 / 92, 12);
    expect(model).toMatchObject({ noBorrowingPrior: uniform, level: 0.95, contrast: "difference" });
  });

  test("a typed-in prior is compared with a reference prior, not with its own vague part", () => {
    const vague = { family: "normal", mean: 0, sd: 1 };
    const borrowing = { method: "given", prior: vague, robust: { informativeWeight: 0.5, vague } };
    expect(fit({ ...effect, borrowing }).noBorrowing).toMatchObject({
      prior: flat,
      effect: { mean: 11, sd: 2 },
    });
  });

  test("a success rule needs every criterion", () => {
    const success = [
      { above: 8, probability: 0.975 },
      { below: 12, probability: 0.95 },
    ];
    const result = fit({ ...effect, success });
    expect(result.decision.met).toBe(true);
    expect(result.noBorrowing.decision.criteria[1]).toMatchObject({
      posterior: expect.closeTo(0.691462461, 8),
      met: false,
    });
    expect(result.noBorrowing.decision.met).toBe(false);
  });

  test.each([
    [15, [{ above: 0, probability: 0.975 }], 5 - Z_975 * Math.SQRT2],
    [11, [{ above: 0, probability: 0.975 }], 1 - Z_975 * Math.SQRT2],
    [5, [{ below: 0, probability: 0.975 }], -5 + Z_975 * Math.SQRT2],
    [
      15,
      [
        { above: 0, probability: 0.975 },
        { below: 6, probability: 0.5 },
      ],
      -1,
    ],
    [
      15,
      [
        { above: 0, probability: 0.975 },
        { below: 1, probability: 0.975 },
      ],
      null,
    ],
  ])("a single arm with mean %d shows the bias that would change its decision", (mean, success, shift) => {
    const result = fit({
      endpoint: "continuous",
      variance: "known",
      historical: [{ mean: 10, sd: 10, n: 100 }],
      current: { treatment: { mean, sd: 5, n: 25 } },
      borrowing: { method: "pooled", initial: flat },
      treatmentPrior: flat,
      success,
    });
    const rounded = Object.values(result.biasAllowance).map((value) => value?.toFixed(6));
    expect(result.noBorrowing).toBeUndefined();
    expect(rounded).toEqual([shift, shift && 10 + shift].map((value) => value?.toFixed(6)));
  });

  test("the weight on an uncertain historical estimate is the one that moves the mean", () => {
    const { borrowing, effect: posterior } = fit(commensurate(effect, 0.5));
    expect(borrowing.shrinkage.median).toBeCloseTo(2 / 3, 12);
    expect(borrowing.shrinkageOnEstimate.median).toBeCloseTo(4 / 7, 12);
    expect(posterior.mean).toBeCloseTo(11 - 4 / 7, 12);
  });
});

test("a history with no events has no estimate to put a weight on", () => {
  const { borrowing } = fit(commensurate({ ...binary, historical: [{ events: 0, n: 500 }] }, 10));
  expect(borrowing.shrinkage.median).toBeCloseTo(1 / (1 + 14.4 / 10), 10);
  expect(borrowing.shrinkageOnEstimate).toBeUndefined();
});

describe("a figure that does not exist is null, with its reason", () => {
  test("a flat prior", () => {
    const result = fit({ endpoint: "effect", borrowing: { method: "none", initial: flat } });
    expect(result.prior.median).toBeNull();
    expect(reasonAt(result, "prior")).toMatch(/flat/);
  });

  test.each([
    [0.5, null, null],
    [1, 10, null],
    [1.1, 10, expect.closeTo(Math.sqrt(1 + 2 / 0.1), 9)],
  ])("the moments of a t kernel from shape %d", (shape, mean, sd) => {
    expect(fit(commensurate(effect, { family: "gamma", shape, rate: 2 })).prior).toMatchObject({ mean, sd });
  });

  test("the mean of a Cauchy posterior from two participants", () => {
    const current = { control: { mean: 3, sd: Math.SQRT2, n: 2 } };
    const { control } = fit({
      endpoint: "continuous",
      current,
      borrowing: { method: "none", initial: flat },
    });
    expect(control).toMatchObject({
      mean: null,
      sd: null,
      upper: expect.closeTo(3 + Math.tan(0.475 * Math.PI), 7),
    });
  });

  test.each([
    [0, null, null],
    [1, expect.closeTo((5 / 22) * 11, 7), null],
    [2, expect.closeTo((5 / 22) * 5.5, 7), expect.closeTo(Math.sqrt((30 / 506) * 55 - 1.25 ** 2), 7)],
  ])("the moments of a risk ratio over %d control events", (events, mean, sd) => {
    const current = { control: { events, n: 10 }, treatment: { events: 4, n: 20 } };
    const borrowing = { method: "none", initial: uniform };
    const result = fit({
      endpoint: "binary",
      current,
      borrowing,
      treatmentPrior: uniform,
      contrast: "ratio",
    });
    expect(result.effect).toMatchObject({ mean, sd });
  });

  test("quantiles beyond the largest number", () => {
    const result = fit(commensurate(effect, { family: "gamma", shape: 0.001, rate: 0.001 }));
    expect(result.prior).toMatchObject({ lower: null, upper: null, median: expect.closeTo(10, 5) });
    expect(reasonAt(result, "prior.upper")).toMatch(/too far/);
  });

  test("the size of a prior that knows its value", () => {
    const result = fit({ ...effect, historical: [{ estimate: 10, se: 0 }], referenceSd: 1 });
    expect(result.effect).toMatchObject({ mean: 10, sd: 0, lower: 10, upper: 10 });
    expect(result.ess).toEqual({ moment: null, elir: null, borrowed: null });
  });
});

test("a known value can be the spike of a robust mixture", () => {
  const robust = { informativeWeight: 0.5, vague: { family: "normal", mean: 10, sd: Math.sqrt(12) } };
  const result = fit({
    ...effect,
    historical: [{ estimate: 10, se: 0 }],
    borrowing: { ...effect.borrowing, robust },
  });
  expect(result.borrowing.bayesFactor).toBeCloseTo(2 * Math.exp(1 / 32 - 1 / 8), 10);
  expect(result.effect.median).toBeCloseTo(10, 8);
});

test("a count's commensurate prior has the moments of a gamma times a log-normal", () => {
  const initial = { family: "gamma", shape: 1, rate: 2 };
  const borrowing = { method: "commensurate", precision: 0.5, initial };
  const { prior } = fit({ endpoint: "count", historical: [{ events: 19, exposure: 38 }], borrowing });
  expect(prior.mean / (0.5 * Math.E)).toBeCloseTo(1, 7);
  expect(prior.sd / Math.sqrt((420 / 1600) * Math.exp(4) - (0.5 * Math.E) ** 2)).toBeCloseTo(1, 7);
});

describe("warns of", () => {
  const counts = (events) => ({
    endpoint: "count",
    historical: events.map((each) => ({ events: each, exposure: 100 })),
    borrowing: { method: "pooled", initial: { family: "gamma", shape: 1, rate: 1 } },
  });
  const two = (events) => ({
    ...binary,
    historical: [
      { events: 20, n: 100 },
      { events, n: 100 },
    ],
  });
  const vague = (sd) => ({
    ...effect,
    referenceSd: 5,
    borrowing: {
      ...effect.borrowing,
      robust: { informativeWeight: 0.5, vague: { family: "normal", mean: 10, sd } },
    },
  });
  // An exponential's mean is 1 and its median log 2, so they are 0.307 apart.
  const adapting = (delta) => {
    const prior = { family: "gamma", shape: 1, rate: 1 };
    const robust = { informativeWeight: { rule: "selfAdapting", delta }, vague: prior };
    return { endpoint: "count", borrowing: { method: "given", prior, robust } };
  };
  const far = { ...effect, current: { effect: { estimate: 60, se: 2 } } };
  const gamma = { family: "gamma", shape: 5, rate: 1 };

  test.each([
    ["historyTreatedAsExact", { ...effect, historical: [{ estimate: 10, se: 0 }] }, effect],
    // SciPy's chi-squared test gives p = 0.037 and 0.053.
    ["studiesDisagree", two(33), two(32)],
    ["overdispersed", counts([10, 40, 25]), counts([22, 28, 25])],
    ["vaguePartTooWide", vague(100), vague(5)],
    ["selfAdaptingOffCentre", adapting(0.6), adapting(0.62)],
    ["impossibleValues", { ...effect, possible: { max: 13 } }, { ...effect, possible: { max: 13.2 } }],
    ["implausibleValues", { ...effect, plausible: { min: 8.4 } }, { ...effect, plausible: { min: 8.3 } }],
    ["conflict", far, effect],
    [
      "conflict",
      far,
      { ...far, borrowing: { method: "none", initial: { family: "normal", mean: 0, sd: 1 } } },
    ],
    ["precisionNotLearned", commensurate(effect, gamma), commensurate(far, gamma)],
    ["precisionAtBoundary", commensurate(far, gamma), commensurate(effect, gamma)],
  ])("%s, and only then", (code, flagged, fine) => {
    const codes = (analysis) => fit(analysis).warnings.map((warning) => warning.code);
    expect(codes(flagged)).toContain(code);
    expect(codes(fine)).not.toContain(code);
  });
});

describe("refuses, naming the field and the value", () => {
  const robust = { informativeWeight: 0.5, vague: { family: "normal", mean: 0, sd: 1 } };
  const singleArm = {
    ...binary,
    current: { treatment: { events: 0, n: 60 } },
    treatmentPrior: uniform,
    success: [{ below: 0, probability: 0.975 }],
  };
  const arms = { ...binary, current: { ...binary.current, treatment: { events: 9, n: 92 } } };
  test.each([
    [null, "Must be a JSON object"],
    [{ ...binary, endpoint: "ordinal" }, 'endpoint: Must be one of "binary"'],
    [
      { ...binary, historical: [{ events: 2.5, n: 10 }] },
      "historical.0.events: Must be a whole number of at least 0; got 2.5.",
    ],
    [
      { ...binary, historical: [{ events: "24", n: 120 }] },
      'historical.0.events: Must be a whole number of at least 0; got "24".',
    ],
    [
      { ...binary, historical: [{ events: 1 }] },
      "historical.0.n: Must be a whole number of at least 1; it is missing.",
    ],
    [{ ...binary, historical: [] }, "historical: Must hold at least one study"],
    [
      { ...binary, historical: Array(201).fill({ events: 1, n: 2 }) },
      "historical: Must be a list of at most 200",
    ],
    [
      { ...binary, borrowing: { ...binary.borrowing, discount: [0.5, 0.5] } },
      "one discount for each of the 1 studies; got 2.",
    ],
    [
      { ...binary, borrowing: { ...binary.borrowing, discount: [NaN] } },
      "borrowing.discount.0: Must be a number from 0 to 1; got NaN.",
    ],
    [{ ...binary, borrowing: { ...binary.borrowing, initial: flat } }, "borrowing.initial.family"],
    [arms, "treatmentPrior: Must be given"],
    [
      { ...singleArm, borrowing: { method: "none", initial: uniform } },
      "borrowing.method: Must borrow something",
    ],
    [
      { ...singleArm, borrowing: { ...binary.borrowing, discount: [0] } },
      "borrowing.discount: Must borrow something",
    ],
    [
      { ...arms, treatmentPrior: uniform, contrast: "ratio", thresholds: [0] },
      "thresholds.0: Must be positive for a ratio",
    ],
    [{ ...effect, contrast: "ratio" }, 'contrast: Must be "difference" for this endpoint'],
    [
      { ...effect, current: { effect: { estimate: 1, se: 0 } } },
      "current.effect.se: Must be a positive number; got 0.",
    ],
    [
      { ...effect, borrowing: { method: "none", initial: flat, robust } },
      "borrowing.robust: Must be left out",
    ],
    [
      {
        ...effect,
        historical: [
          { estimate: 1, se: 0 },
          { estimate: 2, se: 0 },
        ],
      },
      "two different values as known",
    ],
    [
      { ...effect, endpoint: "continuous", historical: [], current: { control: { mean: 1, sd: 1, n: 1 } } },
      "current.control.n: Must be at least 2",
    ],
    [
      {
        endpoint: "continuous",
        current: { treatment: { mean: 1, sd: 1, n: 9 } },
        treatmentPrior: flat,
        borrowing: { method: "none", initial: flat },
      },
      "borrowing: Must give a proper prior",
    ],
  ])("case %#", (analysis, message) => {
    expect(() => fit(analysis)).toThrow(message);
  });
});

describe("curves", () => {
  const area = (x, y) =>
    x.slice(1).reduce((total, at, i) => total + ((at - x[i]) * (y[i] + y[i + 1])) / 2, 0);

  test("are densities on the reported scale", () => {
    const current = { ...binary.current, treatment: { events: 9, n: 92 } };
    const analysis = {
      ...commensurate(binary, { family: "gamma", shape: 5, rate: 0.2 }),
      current,
      treatmentPrior: uniform,
    };
    const {
      parameter,
      effect: ratio,
      precision,
    } = fit({ ...analysis, contrast: "ratio" }, { curves: true }).curves;
    for (const name of ["history", "prior", "data", "posterior", "noBorrowing", "treatment"]) {
      expect(area(parameter.x, parameter[name]), name).toBeCloseTo(1, 1.5);
    }
    expect(area(ratio.x.map(Math.log), ratio.posterior)).toBeCloseTo(1, 1.5);
    expect(area(precision.x.map(Math.log), precision.posterior)).toBeCloseTo(1, 1.5);
  });

  test("give SciPy's beta-binomial and negative binomial before there are data", () => {
    const predicted = (analysis, outcomes) => {
      const { x, y } = fit(analysis, { curves: true }).curves.predictive;
      return outcomes.map((outcome) => y[x.indexOf(outcome)]);
    };
    const near = (values) => values.map((value) => expect.closeTo(value, 7));
    expect(predicted({ ...binary, current: undefined, planned: { n: 90 } }, [10, 18, 30])).toEqual(
      near([0.02453354, 0.06653366, 0.01239556]),
    );
    const borrowing = { method: "given", prior: { family: "gamma", shape: 5, rate: 10 } };
    expect(predicted({ endpoint: "count", borrowing, planned: { exposure: 20 } }, [0, 7])).toEqual(
      near([0.00411523, 0.07948201]),
    );
  });
});
