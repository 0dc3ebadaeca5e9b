import type { Borrowing, TippingCurve } from "@priorwork/stats/schema";
import { expect, test } from "vitest";
import type { Display } from "./scales";
import { sweepScale, tipsInWords } from "./sweeps";

const binary: Display = {
  endpoint: "binary",
  contrast: "difference",
  better: "lower",
  unit: "",
  percent: true,
};

const pooled: Borrowing = { method: "pooled", initial: { family: "flat" } };
const context = { display: binary, centre: 0.2, borrowing: pooled };

const curve = (own: Partial<TippingCurve>): TippingCurve => ({
  vary: "discount",
  from: 0,
  to: 1,
  logScale: false,
  whole: false,
  values: [],
  probabilities: [],
  crossings: [],
  tips: [],
  metAtStart: true,
  ...own,
});

test.each([
  // Odds of 1/4, halved, are a risk of 1/9.
  ["binary", 0.2, Math.LN2, 100 * (0.2 - 1 / 9)],
  ["count", 3, Math.LN2, 1.5],
  ["effect", 10, -2, -2],
] as const)(
  "a %s bias is the history minus the truth, in clinical units",
  (endpoint, centre, bias, shown) => {
    expect(
      sweepScale("bias", { ...context, display: { ...binary, endpoint }, centre }).shown(bias),
    ).toBeCloseTo(shown, 10);
  },
);

test("says every crossing, with the side on which the rule is met", () => {
  const tips = [
    { value: 0.25, metAbove: false },
    { value: 0.75, metAbove: true },
  ];
  expect(tipsInWords(curve({ tips }), context)).toBe("The rule is met only below 0.250, or above 0.750.");
});

test("gives the range in which there is no crossing", () => {
  expect(tipsInWords(curve({ from: 1e-9, metAtStart: false }), context)).toBe(
    "No tipping point: the rule is met nowhere, from 0 to 1.00.",
  );
});

test("claims nothing past the ends of a range that could go on", () => {
  const bias = curve({ vary: "bias", from: -4, to: 4, tips: [{ value: -2, metAbove: false }] });
  expect(tipsInWords(bias, { ...context, display: { ...binary, endpoint: "effect" }, centre: 10 })).toMatch(
    /^In the range from −4\.00 to 4\.00, the rule is met only below −2\.00\./,
  );
});

test("an axis says what is really varied", () => {
  const { initial } = pooled;
  const precision = { family: "gamma", shape: 0.01, rate: 0.01 } as const;
  const uncertain = sweepScale("precision", {
    ...context,
    borrowing: { method: "commensurate", initial, precision },
  });
  expect([uncertain.label, uncertain.gloss]).toEqual([
    expect.stringMatching(/^Prior mean precision/),
    undefined,
  ]);
  const perStudy = sweepScale("discount", {
    ...context,
    borrowing: { method: "power", initial, discount: [0, 1] },
  });
  expect(perStudy.label).toMatch(/^One discount for all studies/);
  expect(sweepScale("vagueWidth", context).gloss?.(2)).toBe(
    "the vague part's a and b are 0.250 times the plan's",
  );
});
