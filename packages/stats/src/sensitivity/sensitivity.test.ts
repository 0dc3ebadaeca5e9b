import { describe, expect, test } from "vitest";
import { fit } from "../fit";
import { crossings } from "../numerics/crossings";
import { decisionMap, tippingCurve, variableRanges } from ".";

const uniform = { family: "beta", a: 1, b: 1 };
const flat = { family: "flat" };
const Z_975 = 1.959963984540054;
const vague = { family: "normal", mean: 10, sd: 10 };
const conflict = {
  endpoint: "effect",
  historical: [{ estimate: 10, se: 0.5 }],
  current: { effect: { estimate: 14, se: 1 } },
  borrowing: { method: "pooled", initial: flat, robust: { informativeWeight: 0.5, vague } },
  success: [{ above: 12, probability: 0.747196532688 }],
};
const trial = {
  endpoint: "binary",
  historical: [{ events: 24, n: 120 }],
  current: { control: { events: 18, n: 90 }, treatment: { events: 9, n: 92 } },
  borrowing: {
    method: "power",
    discount: 0.5,
    initial: uniform,
    robust: { informativeWeight: 0.8, vague: uniform },
  },
  treatmentPrior: uniform,
  success: [{ below: 0, probability: 0.975 }],
};
const judged = (analysis) => fit(analysis).decision.criteria[0].posterior;

describe("a tipping curve", () => {
  test("tips at the weight whose probability is the bound", () => {
    const { tips, metAtStart, values, probabilities } = tippingCurve(conflict, "informativeWeight");
    expect(metAtStart).toBe(true);
    expect(tips).toEqual([{ value: expect.closeTo(0.95, 8), metAbove: false }]);
    expect([values[50], probabilities[0][50]]).toEqual([0.5, expect.closeTo(0.960127627459, 9)]);
  });

  test("finds both crossings when a little of a huge history helps and more of it hurts", () => {
    // With history weight h, the posterior is Normal((2.5 + 0.03h) / (1 + h), 1 / (1 + h)): a quadratic in h.
    const se = 1e-3;
    const analysis = {
      endpoint: "effect",
      historical: [{ estimate: 0.03, se }],
      current: { effect: { estimate: 2.5, se: 1 } },
      borrowing: { method: "power", discount: 0.5, initial: flat },
      success: [{ above: 0, probability: 0.975 }],
    };
    const [a, b, c] = [0.03 ** 2, 2 * 2.5 * 0.03 - Z_975 ** 2, 2.5 ** 2 - Z_975 ** 2];
    const roots = [-1, 1].map((sign) => ((-b + sign * Math.sqrt(b * b - 4 * a * c)) / (2 * a)) * se ** 2);
    const { tips } = tippingCurve(analysis, "discount");
    expect(tips.map(({ value }, index) => value / roots[index])).toEqual([
      expect.closeTo(1, 7),
      expect.closeTo(1, 7),
    ]);
    expect(tips.map(({ metAbove }) => metAbove)).toEqual([false, true]);
  });

  test("gives the bias that a single arm can bear", () => {
    const analysis = {
      ...trial,
      current: { treatment: { events: 5, n: 92 } },
      borrowing: { ...trial.borrowing, robust: undefined },
    };
    expect(tippingCurve(analysis, "bias").tips[0].value).toBeCloseTo(
      0 - fit(analysis).biasAllowance.shift,
      7,
    );
  });

  test("finds the tipping bias when the history is far from the current data", () => {
    // The posterior is Normal(16 − 0.8 × bias, 0.2).
    const analysis = {
      ...conflict,
      current: { effect: { estimate: 40, se: 1 } },
      borrowing: { method: "pooled", initial: flat },
      success: [{ above: 20, probability: 0.975 }],
    };
    const value = (16 - 20 - Z_975 * Math.sqrt(0.2)) / 0.8;
    expect(tippingCurve(analysis, "bias").tips).toEqual([
      { value: expect.closeTo(value, 7), metAbove: false },
    ]);
  });

  test("gives the bias that a single arm can bear when its effect is large", () => {
    const analysis = {
      ...trial,
      historical: [{ events: 2400, n: 4000 }],
      current: { treatment: { events: 50, n: 500 } },
      borrowing: { method: "pooled", initial: uniform },
    };
    expect(tippingCurve(analysis, "bias").tips[0].value).toBeCloseTo(
      0 - fit(analysis).biasAllowance.shift,
      6,
    );
  });

  test("a criterion's crossing is no tip while another criterion fails", () => {
    const success = [...conflict.success, { above: 100, probability: 0.5 }];
    expect(tippingCurve({ ...conflict, success }, "informativeWeight")).toMatchObject({
      crossings: [[expect.closeTo(0.95, 8)], []],
      tips: [],
      metAtStart: false,
    });
  });

  test("a gamma precision is varied through its mean", () => {
    const borrowing = (rate) => ({
      method: "commensurate",
      initial: uniform,
      precision: { family: "gamma", shape: 2, rate },
    });
    const { value, values, probabilities } = tippingCurve(
      { ...trial, borrowing: borrowing(0.1) },
      "precision",
    );
    expect(value).toBeCloseTo(20, 10);
    expect(probabilities[0][40]).toBeCloseTo(judged({ ...trial, borrowing: borrowing(2 / values[40]) }), 7);
  });

  test.each([
    [
      { ...trial, tipping: [{ vary: "precision", below: 0, probability: 0.9 }] },
      "tipping.0.vary: Must be something that",
    ],
    [
      { ...trial, current: undefined, tipping: [{ vary: "discount", below: 0, probability: 0.9 }] },
      "Must come with current data",
    ],
  ])("is refused for a setting that the analysis lacks", (analysis, message) => {
    expect(() => fit(analysis)).toThrow(message);
  });
});

test("two crossings between neighbouring points are both found", () => {
  const found = crossings((x) => (x - 0.52) * (x - 0.53), [0, 0.25, 0.5, 0.75, 1]);
  expect(found).toEqual([expect.closeTo(0.52, 8), expect.closeTo(0.53, 8)]);
});

describe("each cell of a map is the whole fit at its settings", () => {
  const edits = {
    discount: (analysis, value) => (analysis.borrowing.discount = value),
    informativeWeight: (analysis, value) => (analysis.borrowing.robust.informativeWeight = value),
    vagueWidth: (analysis, value) =>
      (analysis.borrowing.robust.vague = { family: "beta", a: value ** -2, b: value ** -2 }),
    outcome: (analysis, value) => (analysis.current.control.events = value),
    treatmentOutcome: (analysis, value) => (analysis.current.treatment.events = value),
  };

  test.each([
    ["discount", "informativeWeight"],
    ["vagueWidth", "outcome"],
    ["outcome", "treatmentOutcome"],
  ])("%s by %s", (across, down) => {
    const { x, y, probability, margin } = decisionMap(trial, across, down);
    for (const [column, row] of [
      [0, 0],
      [7, 19],
      [20, 3],
      [x.values.length - 1, y.values.length - 1],
    ]) {
      const analysis = structuredClone(trial);
      edits[across](analysis, x.values[column]);
      edits[down](analysis, y.values[row]);
      expect(probability[row][column]).toBeCloseTo(judged(analysis), 8);
      expect(margin[row][column] > 0).toBe(fit(analysis).decision.met);
    }
  });

  test("a bias is taken off the history, and leaves the vague part alone", () => {
    const { x, y, probability } = decisionMap(conflict, "informativeWeight", "bias");
    const robust = { informativeWeight: x.values[30], vague };
    const corrected = {
      ...conflict,
      historical: [{ estimate: 10 - y.values[12], se: 0.5 }],
      borrowing: { ...conflict.borrowing, robust },
    };
    expect(probability[12][30]).toBeCloseTo(judged(corrected), 10);
  });
});

test("a plan that borrows nothing has only its outcomes to vary", () => {
  const ranges = variableRanges({ ...trial, borrowing: { method: "none", initial: uniform } });
  expect(ranges.map(({ vary }) => vary)).toEqual(["outcome", "treatmentOutcome"]);
});
