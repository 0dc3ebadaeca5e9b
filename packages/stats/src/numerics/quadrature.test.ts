import { expect, test } from "vitest";
import { AccuracyError } from "./accuracy-error";
import { integrate } from "./quadrature";

const LOG_ROOT_2PI = Math.log(2 * Math.PI) / 2;
const unit = [{ centre: 0, scale: 1 }];
const normal = (x, centre, sd) => Math.exp(-0.5 * ((x - centre) / sd) ** 2 - LOG_ROOT_2PI) / sd;

test("finds a narrow peak far from every landmark", () => {
  const logTotal = integrate((x) => -0.5 * ((x - 5000) / 0.01) ** 2, unit);
  expect(logTotal).toBeCloseTo(LOG_ROOT_2PI + Math.log(0.01), 8);
});

test("follows a Cauchy tail", () => {
  expect(integrate((x) => -Math.log1p(x * x), unit)).toBeCloseTo(Math.log(Math.PI), 9);
});

test("resolves several spikes of different widths", () => {
  const spikes = [
    { centre: -40, scale: 0.001 },
    { centre: 0, scale: 1 },
    { centre: 900, scale: 0.3 },
  ];
  const logF = (x) =>
    Math.log(spikes.reduce((total, { centre, scale }) => total + normal(x, centre, scale), 0));
  expect(integrate(logF, spikes)).toBeCloseTo(Math.log(3), 8);
});

test.each([
  ["diverges", (x) => -0.5 * Math.log1p(x * x)],
  ["is not a number", () => NaN],
  ["never settles", (x) => -x * x + Math.sin(1e9 * x * x)],
])("gives no number for an integrand that %s", (_, logF) => {
  expect(() => integrate(logF, unit)).toThrow(AccuracyError);
});
