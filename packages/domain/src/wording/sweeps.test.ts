import type { TippingCurve } from "@priorwork/stats/schema";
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
    expect(sweepScale("bias", { display: { ...binary, endpoint }, centre }).shown(bias)).toBeCloseTo(
      shown,
      10,
    );
  },
);

test("says every crossing, with the side on which the rule is met", () => {
  const tips = [
    { value: 0.25, metAbove: false },
    { value: 0.75, metAbove: true },
  ];
  expect(tipsInWords(curve({ tips }), { display: binary, centre: 0.2 })).toBe(
    "The rule is met only below 0.250, or above 0.750.",
  );
});

test("gives the range in which there is no crossing", () => {
  expect(tipsInWords(curve({ from: 1e-9, metAtStart: false }), { display: binary, centre: 0.2 })).toBe(
    "No tipping point: the rule is met nowhere, from 0 to 1.00.",
  );
});
