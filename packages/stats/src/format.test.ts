import fc from "fast-check";
import { expect, test } from "vitest";
import { formatFigure, formatProbability } from "./format";

test.each([
  [0.203947, "0.204"],
  [-12.345, "−12.3"],
  [0.99996, "1.00"],
  [123456.7, "123457"],
  [-3.2e-7, "−3.20e-7"],
  [0, "0"],
  [null, "–"],
])("the figure %s reads %s", (value, text) => {
  expect(formatFigure(value)).toBe(text);
});

test.each([
  [0.960127, undefined, "96.0%"],
  [0, undefined, "<0.1%"],
  [0.99996, undefined, ">99.9%"],
  [0.97504, 0.975, "97.504%"],
  [0.97496, 0.975, "97.496%"],
  [0.975, 0.975, "97.5%"],
  [0.99995, 0.999, ">99.99%"],
])("the probability %s against %s reads %s", (probability, bound, text) => {
  expect(formatProbability(probability, bound)).toBe(text);
});

test("a probability never reads as certain, nor on the wrong side of its bound", () => {
  const offset = fc.tuple(fc.constantFrom(-1, 1), fc.double({ min: 0.5, max: 11, noNaN: true }));
  const property = fc.property(
    fc.constantFrom(0.001, 0.025, 0.8, 0.975, 0.9999),
    offset,
    (bound, [sign, digits]) => {
      const probability = Math.min(Math.max(bound + sign * 10 ** -digits, 0), 1);
      const shown = Number(formatProbability(probability, bound).replace(/[<>%]/g, ""));
      expect(shown > 0 && shown < 100).toBe(true);
      expect(Math.sign(shown - Number((100 * bound).toPrecision(12)))).toBe(sign);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
