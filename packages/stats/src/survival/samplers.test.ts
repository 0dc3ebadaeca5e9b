import { expect, test } from "vitest";
import { quadrature } from "../numerics/quadrature";
import { Random } from "../numerics/random";
import { drawConcave, tableSampler } from "./samplers";

const DRAWS = 4000;
const UNIT = { centre: 0, scale: 1 };
// The logarithm of an exponential variable, moved and stretched.
const gumbel = (centre, scale) => ({
  logF: (x) => (x - centre) / scale - Math.exp((x - centre) / scale),
  slopeAt: (x) => -Math.expm1((x - centre) / scale) / scale,
  below: (x) => -Math.expm1(-Math.exp((x - centre) / scale)),
});

/** Kolmogorov's test, at the 0.1% level. */
function expectToFollow(draw, below) {
  const random = new Random("test");
  const sorted = Float64Array.from({ length: DRAWS }, () => draw(random)).sort();
  const gap = Math.max(...sorted.map((x, rank) => Math.abs(below(x) - (rank + 0.5) / DRAWS)));
  expect(gap * Math.sqrt(DRAWS)).toBeLessThan(1.95);
}

test.each([
  [0, 1],
  [5000, 100],
  [-3, 1e12],
])("draws follow a skewed density at %s with scale %s, from a guess at 0 with scale 1", (centre, scale) => {
  const { logF, slopeAt, below } = gumbel(centre, scale);
  expectToFollow((random) => drawConcave(logF, slopeAt, UNIT, random), below);
  expectToFollow(tableSampler(logF, quadrature(logF, [UNIT])), below);
});

test("gamma draws follow their distribution, also where it underflows", () => {
  expectToFollow((random) => random.logGamma(1), gumbel(0, 1).below);
  expectToFollow(
    (random) => random.logGamma(1e-6),
    (x) => Math.exp(1e-6 * x),
  );
});
