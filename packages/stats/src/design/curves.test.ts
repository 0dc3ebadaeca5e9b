import { describe, expect, test } from "vitest";
import { evaluateDesign } from ".";
import { beta, binomial, normal, outcomesOf, twoBinaryArms } from "./testing";

const flat = { family: "flat" };
/** The prior and the estimate have equal weight, so the posterior mean is half the estimate. */
const halfBorrowed = {
  endpoint: "effect",
  borrowing: { method: "given", prior: normal(0, 1) },
  design: { effect: { se: 1 } },
  success: [{ above: 0, probability: 0.975 }],
  drift: { from: -3, to: 3 },
};

describe("a normal prior on an effect", () => {
  const { drift, boundary } = evaluateDesign(halfBorrowed, { estimation: true });
  const at = (values, x) => values[drift.x.findIndex((value) => Math.abs(value - x) < 1e-9)];

  test("has the bias, error, coverage and width of its closed form", () => {
    const { bias, meanSquaredError, coverage, width } = drift.estimation;
    expect(at(bias, 2)).toBeCloseTo(-1, 7);
    expect(at(meanSquaredError, 2)).toBeCloseTo(1.25, 7);
    // Φ(2 + 2.771808) − Φ(2 − 2.771808), and 2 · 1.959964 / √2.
    expect(at(coverage, 2)).toBeCloseTo(0.779885, 5);
    expect(at(width, 2)).toBeCloseTo(2.771808, 4);
    expect(at(drift.noBorrowing.estimation.coverage, 2)).toBeCloseTo(0.95, 7);
    expect(at(drift.noBorrowing.estimation.bias, 2)).toBe(0);
  });

  test("succeeds above one estimate, and helps where the squared bias is below the variance saved", () => {
    expect(boundary.intervals).toEqual([{ lower: expect.closeTo(2.771808, 5), upper: null }]);
    expect(drift.helps).toEqual([
      { from: expect.closeTo(-Math.sqrt(3), 4), to: expect.closeTo(Math.sqrt(3), 4) },
    ]);
  });
});

test.each([
  ["difference", 0.2, (control) => control + 0.2, (value) => value, ({ mean }) => mean],
  ["ratio", 1.5, (control) => control * 1.5, Math.log, ({ logMean }) => logMean],
])(
  "a %s is estimated as the fits of all outcomes have it",
  (contrast, effect, treatmentAt, scale, estimateOf) => {
    const design = {
      ...twoBinaryArms,
      contrast,
      success: [{ above: contrast === "ratio" ? 1 : 0, probability: 0.8 }],
    };
    const { drift } = evaluateDesign(
      { ...design, drift: { from: 0.2, to: 0.6, effect } },
      { estimation: true },
    );
    for (const position of [0, 30, 60]) {
      const risk = drift.x[position];
      const meanOf = (value) =>
        outcomesOf(design).reduce(
          (sum, { current: { control, treatment }, result }) =>
            sum +
            binomial(control.events, 4, risk) *
              binomial(treatment.events, 7, treatmentAt(risk)) *
              value(result.effect, result),
          0,
        );
      const { bias, meanSquaredError, coverage, width } = drift.estimation;
      expect(drift.power[position]).toBeCloseTo(
        meanOf((_, { decision }) => decision.met),
        9,
      );
      expect(bias[position]).toBeCloseTo(
        meanOf((own) => estimateOf(own) - scale(effect)),
        7,
      );
      expect(meanSquaredError[position]).toBeCloseTo(
        meanOf((own) => (estimateOf(own) - scale(effect)) ** 2),
        7,
      );
      expect(coverage[position]).toBeCloseTo(
        meanOf(({ lower, upper }) => lower < effect && effect < upper),
        9,
      );
      expect(width[position] / meanOf(({ lower, upper }) => scale(upper) - scale(lower))).toBeCloseTo(1, 2);
    }
  },
);

const pooledMeans = {
  endpoint: "continuous",
  historical: [{ mean: 10, sd: 5, n: 100 }],
  borrowing: { method: "power", discount: 0.5, initial: flat },
  treatmentPrior: flat,
  design: { control: { sd: 5, n: 50 }, treatment: { sd: 5, n: 100 } },
  success: [{ above: 0, probability: 0.975 }],
};

test("the worst type I error of a fixed discount is at the end of the span", () => {
  const { drift } = evaluateDesign(
    { ...pooledMeans, drift: { from: 9, to: 11, effect: 2 } },
    { curves: true },
  );
  // The estimate has mean 0.5 and variance 0.375 there, and must pass 1.959964 · √0.5.
  expect(drift.worst).toEqual({ at: 11, typeOneError: expect.closeTo(0.073994, 5) });
  expect(drift.noBorrowing.worst.typeOneError).toBeCloseTo(0.025, 7);
  // The error is 2.5% at a drift of 2 · 1.959964 · (√0.5 − √0.375).
  expect(drift.helps).toEqual([{ from: expect.any(Number), to: expect.closeTo(10.37135, 3) }]);
});

test("the type I error covers control risks at which the assumed effect is impossible, and the power does not", () => {
  const design = { ...twoBinaryArms, success: [{ below: 0, probability: 0.8 }] };
  const curves = (effect) =>
    evaluateDesign({ ...design, drift: { from: 0, to: 0.6, effect } }, { estimation: true }).drift;
  const [drift, alone] = [curves(-0.15), curves(undefined)];
  expect([drift.typeOneError, drift.worst]).toEqual([alone.typeOneError, alone.worst]);
  for (const figures of [drift.power, drift.estimation.bias])
    expect(figures.map((figure) => figure !== null)).toEqual(drift.x.map((_, step) => step >= 15));
});

describe("solvers", () => {
  const solved = (design, solve) => evaluateDesign({ ...design, solve }).solved;

  test("find the textbook sample size, and the controls that borrowing saves", () => {
    const design = { ...pooledMeans, design: { control: { sd: 5, n: 10 }, treatment: { sd: 5, n: 10 } } };
    const { sampleSize } = solved(design, { sampleSize: { power: 0.9, truth: { control: 10, effect: 2 } } });
    // 2 · (1.959964 + 1.281552)² · 25 / 4 is 131.3.
    expect(sampleSize.noBorrowing.design).toEqual({
      control: { sd: 5, n: 132 },
      treatment: { sd: 5, n: 132 },
    });
    expect(sampleSize.saved).toBe(132 - sampleSize.design.control.n);
    expect(sampleSize.saved).toBeGreaterThan(20);
  });

  test("give a size past the sawtooth: the one before it falls short, and the next ten do not", () => {
    const truth = { control: 0.3, treatment: 0.6 };
    const design = {
      ...twoBinaryArms,
      design: { control: { n: 0 }, treatment: { n: 9 } },
      success: [{ above: 0, probability: 0.975 }],
    };
    const robustless = { ...design, borrowing: { method: "given", prior: beta(60, 140) } };
    const { n } = solved(robustless, { sampleSize: { power: 0.8, truth } }).sampleSize.design.treatment;
    const reaches = (size) =>
      evaluateDesign({ ...robustless, design: { treatment: { n: size } }, truths: [truth] }).success[0] >=
      0.8;
    expect(Array.from({ length: 12 }, (_, step) => reaches(n - 1 + step))).toEqual([
      false,
      ...Array(11).fill(true),
    ]);
  });

  test("say so when no size reaches the power", () => {
    const { sampleSize } = solved(pooledMeans, {
      sampleSize: { power: 0.99, truth: { control: 10, effect: 0.5 }, vary: "control" },
    });
    expect(sampleSize).toEqual({ reason: expect.stringContaining("No size") });
  });

  test("find the bound that holds the error", () => {
    const { bound } = solved(pooledMeans, { bound: { typeOneError: 0.025, from: 9, to: 11 } });
    // Φ((0.5 + 1.959964 · √0.375) / √0.5) is 0.99190, to be rounded up.
    expect(bound.probability).toBe(0.992);
    expect(bound.typeOneError).toBeLessThanOrEqual(0.025);
  });

  test("find the discount that holds the error, or say that none does", () => {
    const question = { vary: "discount", from: 9, to: 11 };
    expect(solved(pooledMeans, { borrowing: { ...question, typeOneError: 0.074 } }).borrowing.value).toBe(
      0.5,
    );
    expect(
      solved(pooledMeans, { borrowing: { ...question, typeOneError: 0.01 } }).borrowing.reason,
    ).toContain("2.5%");
  });

  test.each([
    ["the amount", { borrowing: { vary: "discount", typeOneError: 0.05 } }, {}],
    ["the bound", { bound: { typeOneError: 0.05, from: 9, to: 11 } }, {}],
    ["the size", { sampleSize: { power: 0.9, truth: { control: 0, effect: 0.5 } } }, {}],
    ["the bound after the curves", { bound: { typeOneError: 0.05 } }, { estimation: true }],
  ])("report progress towards %s that only rises", (_, solve, options) => {
    const seen = [];
    evaluateDesign({ ...pooledMeans, solve }, { ...options, onProgress: (fraction) => seen.push(fraction) });
    expect(new Set(seen).size).toBeGreaterThan(3);
    expect([0, ...seen, 1]).toEqual([0, ...seen, 1].toSorted((a, b) => a - b));
  });
});
