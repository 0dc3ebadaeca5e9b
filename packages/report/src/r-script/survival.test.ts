import { fit } from "@priorwork/stats";
import { describe, expect, test } from "vitest";
import { rScript } from ".";
import { chosen, has, shortened, verdictOf } from "./testing";

const gamma = (shape, rate) => ({ family: "gamma", shape, rate });
const initial = gamma(0.01, 1e-6);
const mixture = {
  family: "mixture",
  components: [
    { ...gamma(1, 1), weight: 0.4 },
    { ...gamma(20, 50), weight: 0.6 },
  ],
};
const robust = (informativeWeight, vague = gamma(1, 2)) => ({ robust: { informativeWeight, vague } });
const commensurate = (precision) => ({ method: "commensurate", initial, precision });
const normalized = { method: "normalizedPower", initial, discountPrior: { family: "beta", a: 1, b: 1 } };
const map = {
  method: "map",
  meanPrior: { family: "normal", mean: -1, sd: 2 },
  heterogeneityPrior: { family: "halfNormal", scale: 0.5 },
};

// All synthetic.
const control = { events: [11, 12, 2], exposure: [24, 17, 13] };
const treatment = { events: [13, 10, 6], exposure: [45, 36, 31] };
const trial = {
  endpoint: "timeToEvent",
  cuts: [0.5, 1.25],
  historical: [
    { events: [31, 18, 9], exposure: [52, 41, 37] },
    { events: [12, 7, 0], exposure: [30, 22, 0] },
  ],
  current: { control, treatment },
  effectPrior: { family: "normal", mean: 0, sd: 10 },
  success: [{ below: 1, probability: 0.975 }],
  landmarks: [1.5, 0.4],
};
const eventless = {
  control: { ...control, events: [11, 12, 0] },
  treatment: { ...treatment, events: [13, 10, 0] },
};
const lifeTable = { times: [1, 2, 4, 7, 9], events: [3, 5, 2, 4, 0], censored: [1, 0, 3, 2, 9] };

const CASES = [
  [{ ...commensurate(gamma(2, 0.1)), ...robust(0.7) }],
  [{ ...normalized, initial: mixture }],
  [{ method: "none", initial }],
  [{ method: "none", initial }, { current: eventless }],
  [{ method: "given", prior: mixture }],
  [{ method: "pooled", initial, ...robust({ rule: "selfAdapting", delta: 0.15 }) }],
  [{ method: "pooled", initial, ...robust(0.5, initial) }, { current: eventless }],
  [{ method: "power", initial: mixture, discount: [0.3, 0] }],
  [{ method: "power", initial, discount: 0.5, ...robust(0.8, mixture) }, { current: { treatment } }],
  [{ method: "power", initial, discount: 0.5, ...robust(0.8) }, { current: undefined }],
  [normalized],
  [commensurate(10)],
  [commensurate(gamma(1, 0.01)), { current: { control } }],
  [map],
  [{ ...map, ...robust(0.8) }],
  [
    { method: "power", initial, discount: 0.5 },
    {
      cuts: [],
      landmarks: [],
      historical: [lifeTable],
      current: { control: lifeTable, treatment: lifeTable },
    },
  ],
].map(([borrowing, data]) => ({ ...trial, borrowing, ...data }));

describe.runIf(has("rjags"))("a script for times to an event", { timeout: 300_000 }, () => {
  test.each(chosen(CASES, 2))("reproduces case %# with $borrowing.method", (analysis) => {
    const { agreeing, all, printed } = verdictOf(shortened(rScript(analysis, fit(analysis), ""), 3000));
    expect(all, printed).toBeGreaterThan(10);
    expect(agreeing, printed).toBe(all);
  });

  test("disagrees with the figures of another prior", () => {
    const pooled = { ...trial, borrowing: { method: "pooled", initial } };
    const { agreeing, all } = verdictOf(shortened(rScript(pooled, fit(CASES[2]), ""), 3000));
    expect(all - agreeing).toBeGreaterThan(10);
  });
});
