import { fit } from "@priorwork/stats";
import { describe, expect, test } from "vitest";
import { rScript } from ".";
import { has, verdictOf } from "./testing";

const beta = (a, b) => ({ family: "beta", a, b });
const gamma = (shape, rate) => ({ family: "gamma", shape, rate });
const normal = (mean, sd) => ({ family: "normal", mean, sd });
const mixture = (one, other) => ({
  family: "mixture",
  components: [
    { ...one, weight: 0.4 },
    { ...other, weight: 0.6 },
  ],
});
const flat = { family: "flat" };

// All synthetic.
const binary = {
  endpoint: "binary",
  historical: [
    { events: 24, n: 120 },
    { events: 13, n: 45 },
  ],
  current: { control: { events: 12, n: 40 }, treatment: { events: 35, n: 80 } },
  treatmentPrior: beta(1, 1),
  contrast: "oddsRatio",
  success: [{ above: 1, probability: 0.975 }],
};
const count = {
  endpoint: "count",
  historical: [
    { events: 31, exposure: 55.5 },
    { events: 0, exposure: 2 },
  ],
  current: { treatment: { events: 9, exposure: 30 } },
  treatmentPrior: { family: "gamma", shape: 0.5, scale: 100 },
  contrast: "ratio",
  thresholds: [0.8],
};
const means = {
  endpoint: "continuous",
  historical: [
    { mean: -5, sd: 9, n: 80 },
    { mean: -3, sd: 8, n: 60 },
  ],
  current: { control: { mean: -1.5, sd: 9, n: 12 }, treatment: { mean: -8, sd: 10, n: 25 } },
  treatmentPrior: flat,
  success: [{ below: 0, probability: 0.975 }],
};
const effect = {
  endpoint: "effect",
  historical: [{ estimate: 0.4, se: 0 }],
  current: { effect: { estimate: 0.1, se: 0.2 } },
  thresholds: [0],
};
const robust = (vague, informativeWeight: unknown = 0.7) => ({ robust: { informativeWeight, vague } });
const adapting = (delta) => ({ rule: "selfAdapting", delta });
const map = (sd, scale, family = "halfNormal") => ({
  method: "map",
  meanPrior: normal(0, sd),
  heterogeneityPrior: { family, scale },
});
const normalized = (initial) => ({ method: "normalizedPower", initial, discountPrior: beta(1, 2) });

const ANALYSES = {
  rjags: [
    [
      binary,
      { method: "commensurate", initial: beta(1, 1), precision: mixture(gamma(2, 1), gamma(20, 0.1)) },
    ],
    [binary, { ...normalized(mixture(beta(1, 1), beta(2, 8))), ...robust(beta(1, 1), adapting(0.15)) }],
    [count, { method: "commensurate", initial: gamma(0.5, 0.01), precision: 10 }],
    [count, normalized(gamma(2, 3))],
    [effect, { method: "commensurate", initial: flat, precision: gamma(3, 0.1) }],
    [means, normalized(flat)],
    [means, { method: "none", initial: flat }],
    [means, { method: "given", prior: mixture(normal(-4, 1), normal(0, 6)) }],
    [means, { method: "pooled", initial: flat, ...robust(normal(-4, 9), adapting(3)) }],
    [means, { method: "power", initial: flat, discount: [0.3, 0] }],
    [means, { ...map(50, 2, "halfCauchy"), ...robust(normal(-4, 9)) }],
  ],
  RBesT: [
    [binary, { method: "none", initial: beta(1, 1) }],
    [binary, { method: "power", initial: mixture(beta(1, 1), beta(2, 8)), discount: 0.35 }],
    [binary, { method: "pooled", initial: beta(1, 1), ...robust(beta(1, 1), adapting(0.15)) }],
    [binary, { ...map(2, 0.5), ...robust(beta(1, 1)) }],
    [count, { method: "power", initial: mixture(gamma(1, 1), gamma(9, 9)), discount: [0.3, 0.9] }],
    [count, { method: "given", prior: mixture(gamma(20, 40), gamma(4, 6)) }],
    [
      { ...means, variance: "known" },
      { method: "power", initial: flat, discount: 0.3, ...robust(normal(-4, 9)) },
    ],
    [effect, { method: "pooled", initial: flat, ...robust(normal(0, 2)) }],
  ],
};

describe.each(Object.entries(ANALYSES))("a script for %s", (name, analyses) => {
  const cases = analyses.map(([data, borrowing]) => ({ ...data, borrowing }));
  const isInstalled = has(name);

  test("names its package", () => {
    for (const analysis of cases) expect(rScript(analysis, fit(analysis), "")).toContain(`library(${name})`);
  });

  test.runIf(isInstalled).each(cases)("reproduces $endpoint with $borrowing.method", (analysis) => {
    const { agreeing, all, printed } = verdictOf(rScript(analysis, fit(analysis), "A check"));
    expect(all, printed).toBeGreaterThan(3);
    expect(agreeing, printed).toBe(all);
  });

  test.runIf(isInstalled)("disagrees with the figures of another prior", () => {
    const other = fit({ ...binary, borrowing: { method: "pooled", initial: beta(1, 1) } });
    const { agreeing, all } = verdictOf(rScript(cases[0], other, ""));
    expect(all - agreeing).toBeGreaterThan(4);
  });
});

test("a heading stays a comment, whatever it holds", () => {
  const analysis = { ...effect, borrowing: { method: "none", initial: flat } };
  const script = rScript(analysis, fit(analysis), 'Trial "A"\nquit()\rquit()\u0085quit()\u2028quit()');
  expect(script.split(/[\n\r\u0085\u2028]/).filter((line) => line.includes("quit"))).toEqual([
    "# quit()",
    "# quit() quit()",
    "# quit()",
  ]);
});
