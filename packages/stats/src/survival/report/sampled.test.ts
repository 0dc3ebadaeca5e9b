import fc from "fast-check";
import { expect, test } from "vitest";
import { quantileOf, sortedFor } from "./sampled";

test("a partial sort gives the quantiles and errors of a full one, with ties too", () => {
  const draws = fc.array(fc.integer({ min: 0, max: 300 }), { minLength: 1, maxLength: 900, size: "max" });
  const probabilities = [0.5, 0.025, 0.975];
  const quantiles = (values) => probabilities.map((probability) => quantileOf(values, probability));
  fc.assert(
    fc.property(draws, (values) => {
      expect(quantiles(sortedFor(Float64Array.from(values), probabilities))).toEqual(
        quantiles(Float64Array.from(values).sort()),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});
