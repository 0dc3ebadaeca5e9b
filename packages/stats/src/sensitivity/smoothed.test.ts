import { expect, test } from "vitest";
import { tippingCurve } from ".";
import { fit } from "../fit";
import { logistic } from "../numerics/special";
import { smoothed } from "./smoothed";

test("smooth probabilities are matched to seven decimals from a fraction of a curve's points", () => {
  const exact = (share) => [logistic(6 * share - 2), 0.9 + 0.05 * Math.sin(3 * share)];
  let calls = 0;
  const quick = smoothed((share) => (calls++, exact(share)));
  expect(calls).toBeLessThanOrEqual(74);
  for (let step = 0; step <= 100; step++)
    expect(quick(step / 100)).toEqual(exact(step / 100).map((value) => expect.closeTo(value, 7)));
});

test.each([
  ["a kink", (share) => 0.4 + 0.2 * Math.abs(share - 0.3)],
  ["a change before the first node", (share) => 0.9 + 0.05 * Math.exp(-1e6 * share)],
])("%s is left to the exact function", (_name, exact) => {
  expect(smoothed((share) => [exact(share)])).toBeUndefined();
});

test("a curve over the heterogeneity's scale agrees with separate fits", () => {
  const withScale = (scale) => ({
    endpoint: "binary",
    historical: [
      { events: 24, n: 120 },
      { events: 50, n: 200 },
    ],
    current: { control: { events: 12, n: 90 }, treatment: { events: 9, n: 92 } },
    borrowing: {
      method: "map",
      meanPrior: { family: "normal", mean: 0, sd: 2 },
      heterogeneityPrior: { family: "halfNormal", scale },
    },
    treatmentPrior: { family: "beta", a: 1, b: 1 },
    success: [{ below: 0, probability: 0.95 }],
  });
  const probabilityAt = (scale) => fit(withScale(scale)).decision.criteria[0].posterior;
  const { values, probabilities, tips } = tippingCurve(withScale(0.5), "heterogeneityScale");
  for (const step of [0, 7, 38, 71, 100])
    expect(probabilities[0][step]).toBeCloseTo(probabilityAt(values[step]), 6);
  expect(tips.map(({ value }) => probabilityAt(value))).toEqual([expect.closeTo(0.95, 7)]);
});
