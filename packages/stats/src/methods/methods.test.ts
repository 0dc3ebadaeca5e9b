import { describe, expect, test } from "vitest";
import { heterogeneityMeaning } from "../calibrate";
import { fit } from "../fit";
import { tippingCurve } from "../sensitivity";

const normal = (mean, sd) => ({ family: "normal", mean, sd });
const beta = (a, b) => ({ family: "beta", a, b });
const map = (scale, family = "halfNormal", meanPrior = normal(0, 2)) => ({
  method: "map",
  meanPrior,
  heterogeneityPrior: { family, scale },
});
const arms = (...pairs) => pairs.map(([events, n]) => ({ events, n }));
const codes = ({ warnings }) => warnings.map(({ code }) => code);
const HISTORY = arms([23, 107], [0, 14], [19, 51], [39, 139]);

describe("a MAP prior", () => {
  const effects = [
    { estimate: 1, se: 1 },
    { estimate: 4, se: 2 },
  ];

  test("with next to no heterogeneity pools the studies, and shrinks each to that", () => {
    const { prior, curves } = fit(
      { endpoint: "effect", historical: effects, borrowing: map(1e-9) },
      { curves: true },
    );
    expect(prior.mean).toBeCloseTo(2 / 1.5, 8);
    expect(prior.sd).toBeCloseTo(1.5 ** -0.5, 8);
    expect(curves.forest[1].own.estimate).toBe(4);
    expect(curves.forest[1].shrunken.upper).toBeCloseTo(2 / 1.5 + 1.959964 * 1.5 ** -0.5, 5);
  });

  test("shrinks a study as if it were the current arm beside the others", () => {
    const analysis = { endpoint: "binary", historical: HISTORY, borrowing: map(1) };
    const { forest } = fit(analysis, { curves: true }).curves;
    for (const [index, control] of HISTORY.entries()) {
      const others = HISTORY.filter((study) => study !== control);
      const { median, lower, upper } = fit({ ...analysis, historical: others, current: { control } }).control;
      expect(forest[index].shrunken).toEqual({
        estimate: expect.closeTo(median, 6),
        lower: expect.closeTo(lower, 6),
        upper: expect.closeTo(upper, 6),
      });
    }
  });

  test("holds far in its tail, where a huge current arm outweighs it", () => {
    const study = { events: 2e5, n: 1e6 };
    const control = { events: 6e5, n: 1e6 };
    const analysis = { endpoint: "binary", historical: [study, study, study], borrowing: map(0.002) };
    const { median } = fit({ ...analysis, current: { control } }).control;
    const joint = fit({ ...analysis, historical: [...analysis.historical, control] }, { curves: true });
    expect(median).toBeCloseTo(joint.curves.forest[3].shrunken.estimate, 8);
    expect(median).toBeLessThan(0.5999);
    expect(codes(joint)).toContain("heterogeneityAtBoundary");
  });

  test("that is a spike with heavy tails gives a small arm in conflict its shrunken estimate", () => {
    const historical = [
      { events: 105, exposure: 3.69 },
      { events: 1822945, exposure: 57300 },
    ];
    const control = { events: 1, exposure: 0.39 };
    const analysis = { endpoint: "count", historical, borrowing: map(0.5, "halfCauchy", normal(3.2, 2)) };
    const joint = fit({ ...analysis, historical: [...historical, control] }, { curves: true });
    const { median } = fit({ ...analysis, current: { control } }).control;
    expect(median / joint.curves.forest[2].shrunken.estimate).toBeCloseTo(1, 6);
  });

  // The medians are from sums over fine grids in SciPy.
  test.each([
    [2, "halfNormal", 1000, 0.0090852913],
    [1, "halfCauchy", 1000, 0.0126016166],
    [20, "halfNormal", 100, 0.0013986783],
  ])(
    "of %i studies without events, a %s and a mean prior of SD %i finds the cliff",
    (length, family, sd, median) => {
      const { control } = fit({
        endpoint: "binary",
        historical: Array.from({ length }, (_, index) => ({ events: 0, n: 20 + index })),
        current: { control: { events: 1, n: 40 } },
        borrowing: map(1, family, normal(0, sd)),
      });
      expect(control.median / median).toBeCloseTo(1, 6);
    },
  );

  test("without events gives a new trial what a joint analysis gives it, under a wide half-Cauchy", () => {
    const [historical, control] = [arms([0, 3], [0, 5000]), { events: 3, n: 20 }];
    const analysis = { endpoint: "binary", historical, borrowing: map(32, "halfCauchy", normal(-3, 5)) };
    const joint = fit({ ...analysis, historical: [...historical, control] }, { curves: true });
    const { median } = fit({ ...analysis, current: { control } }).control;
    expect(median / joint.curves.forest[2].shrunken.estimate).toBeCloseTo(1, 6);
  });

  test("treats a known value as the limit of a precise one", () => {
    const after = (se) =>
      fit({
        endpoint: "effect",
        historical: [{ estimate: 3.09, se }],
        current: { effect: { estimate: 3.18, se: 0.2 } },
        borrowing: map(0.658, "halfCauchy", normal(3.29, 1.316)),
      }).effect;
    expect(after(0).upper).toBeCloseTo(after(1e-4).upper, 6);
  });

  test("has no spread under a half-Cauchy with one study, and says why", () => {
    const result = fit({ endpoint: "effect", historical: [effects[0]], borrowing: map(1, "halfCauchy") });
    expect([result.prior.sd, result.borrowing.heterogeneity.sd]).toEqual([null, null]);
    expect(result.notes).toContainEqual({
      path: "prior.sd",
      reason: expect.stringContaining("does not exist"),
    });
  });

  test("learns nothing of the heterogeneity from single participants, half of whom had an event", () => {
    const historical = Array.from({ length: 40 }, (_, index) => ({ events: index % 2, n: 1 }));
    const borrowing = map(1, "halfCauchy", normal(0, 1e-4));
    const { median, upper } = fit({ endpoint: "binary", historical, borrowing }).borrowing.heterogeneity;
    expect(median).toBeCloseTo(1, 5);
    expect(upper).toBeCloseTo(Math.tan((0.975 * Math.PI) / 2), 4);
  });

  test("warns when the studies say little of the heterogeneity, and only then", () => {
    const warned = (historical) => codes(fit({ endpoint: "binary", historical, borrowing: map(0.5) }));
    expect(warned(HISTORY.slice(0, 1))).toEqual(["heterogeneityNotLearned"]);
    expect(warned(arms([20, 100], [22, 100], [41, 200], [60, 300], [19, 100]))).toEqual([]);
  });

  test("tips where a fit at that heterogeneity scale meets the bound", () => {
    const analysis = {
      endpoint: "effect",
      historical: [2, 2.4, 1.8].map((estimate) => ({ estimate, se: 0.5 })),
      current: { effect: { estimate: 0.5, se: 1.5 } },
      borrowing: map(0.5),
      thresholds: [0],
      success: [{ above: 0, probability: 0.975 }],
    };
    const [{ value }] = tippingCurve(analysis, "heterogeneityScale").tips;
    expect(fit({ ...analysis, borrowing: map(value) }).effect.above[0]).toBeCloseTo(0.975, 7);
  });

  test("has a scale that can be read as a range of rates", () => {
    const { typical } = heterogeneityMeaning("count", { family: "halfCauchy", scale: 0.25 }, 2, 0.95);
    expect(typical.sd).toBeCloseTo(0.25, 8);
    expect(typical.upper).toBeCloseTo(2 * Math.exp(1.959964 * 0.25), 5);
  });
});

describe("a normalized power prior", () => {
  const analysis = (events) => ({
    endpoint: "binary",
    historical: arms([200, 1000]),
    current: { control: { events, n: 100 } },
    borrowing: { method: "normalizedPower", initial: beta(1, 1), discountPrior: beta(1, 1) },
  });

  test("warns of a discount that was not learned, or sits at its boundary", () => {
    expect(codes(fit(analysis(20)))).toEqual(["discountNotLearned"]);
    expect(codes(fit(analysis(70)))).toEqual(["conflict", "discountAtBoundary"]);
  });

  test("from a flat prior, with nearly all its weight at 0, borrows only a little", () => {
    const borrowing = {
      method: "normalizedPower",
      initial: { family: "flat" },
      discountPrior: beta(0.02, 1.98),
    };
    const data = { historical: [{ estimate: 2, se: 0.6 }], current: { effect: { estimate: 2, se: 1 } } };
    const { prior, effect } = fit({ endpoint: "effect", ...data, borrowing });
    expect(prior.mean).toBeNull();
    expect(effect.median).toBeCloseTo(2, 7);
    expect(effect.sd).toBeGreaterThan(0.8);
    expect(effect.sd).toBeLessThan(1);
  });

  test("from a flat prior has the variance se² E[1 / discount]", () => {
    const borrowing = { method: "normalizedPower", initial: { family: "flat" }, discountPrior: beta(3, 2) };
    const { prior } = fit({ endpoint: "effect", historical: [{ estimate: 1, se: 3 }], borrowing });
    expect(prior.sd).toBeCloseTo(3 * Math.sqrt(4 / 2), 6);
  });
});

describe("a self-adapting weight", () => {
  const adapting = (delta, control, own = { method: "given", prior: beta(10, 90) }) => ({
    endpoint: "binary",
    current: control && { control },
    borrowing: {
      ...own,
      robust: { informativeWeight: { rule: "selfAdapting", delta, priorOdds: 3 }, vague: beta(1, 1) },
    },
  });

  test("weighs the mean only against values that are possible", () => {
    const odds = 3 * (0.1 / 0.3) ** 4 * (0.9 / 0.7) ** 16;
    expect(fit(adapting(0.2, { events: 4, n: 20 })).borrowing.priorWeight).toBeCloseTo(odds / (1 + odds), 10);
    expect(() => fit(adapting(0.95))).toThrow("informativeWeight.delta: Must be smaller");
  });

  test("is its prior odds before there are data", () => {
    const { prior, borrowing } = fit(adapting(0.2));
    expect(borrowing.priorWeight).toBeCloseTo(0.75, 12);
    expect(prior.mean).toBeCloseTo(0.75 * 0.1 + 0.25 * 0.5, 12);
  });

  test("is refused where the informative part has no mean", () => {
    const robust = {
      informativeWeight: { rule: "selfAdapting", delta: 0.1 },
      vague: { family: "gamma", shape: 1, rate: 1 },
    };
    const borrowing = { ...map(1, "halfCauchy"), robust };
    expect(() => fit({ endpoint: "count", historical: [{ events: 9, exposure: 10 }], borrowing })).toThrow(
      "informativeWeight: Must be a number here",
    );
  });
});

describe("the amount borrowed", () => {
  const power = { method: "power", discount: 0.4, initial: beta(1, 1) };
  const planned = { endpoint: "binary", historical: arms([30, 100]), planned: { n: 50 } };

  test("is a power prior's discounted history, whatever the outcome", () => {
    const { borrowed } = fit({ ...planned, borrowing: power }, { curves: true }).curves;
    for (const size of [...borrowed.y, borrowed.mean, borrowed.maximum]) expect(size).toBeCloseTo(40, 8);
  });

  test("under a robust prior peaks near agreement, and is at each outcome what a fit of it reports", () => {
    const analysis = {
      ...planned,
      borrowing: { ...power, robust: { informativeWeight: 0.5, vague: beta(1, 1) } },
    };
    const { x, y, mean, maximum, at } = fit(analysis, { curves: true }).curves.borrowed;
    const after = (events) => fit({ ...analysis, current: { control: { events, n: 50 } } }).ess.borrowed;
    expect(y[x.indexOf(28)]).toBeCloseTo(after(28), 8);
    expect(after(28)).toBeLessThan(0);
    expect(maximum).toBeCloseTo(after(at), 8);
    expect(Math.abs(at - 15)).toBeLessThanOrEqual(2);
    expect(mean).toBeLessThan(maximum);
  });
});
