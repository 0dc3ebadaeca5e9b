import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gamma } from "../design/testing";
import { fit } from "../fit";
import { fitSurvival } from "./fit";

const fixture = (path) => new URL(`../../fixtures/survival/${path}`, import.meta.url);
const read = (path) => JSON.parse(readFileSync(fixture(path), "utf8"));
const at = (result, path) => path.split(".").reduce((value, key) => value?.[key], result);
const dense = read("dense-grid.json");
const cases = [
  ...readdirSync(fixture("cases")).map((name) => ({ name, ...read(`cases/${name}`) })),
  ...dense,
];

const arm = (events, exposure) => ({ events, exposure });
const base = { ...dense[0].analysis, draws: 1000, borrowing: { method: "pooled", initial: gamma(1, 2) } };
const codes = (analysis) => fitSurvival(analysis).warnings.map(({ code }) => code);

test.each(cases)("agrees with an independent integration: $name", ({ analysis, expected, sampled = {} }) => {
  const result = fitSurvival(analysis);
  const withErrors = Object.entries(sampled).map(([path, value]) => [
    path,
    [value, 4 * at(result, path.replace(/\w+$/, "monteCarloError.$&"))],
  ]);
  const misses = [...Object.entries(expected), ...withErrors].filter(
    ([path, [wanted, tolerance]]) => !(Math.abs((at(result, path) ?? NaN) - wanted) <= tolerance),
  );
  expect(misses).toEqual([]);
  expect(result.integrationError).toBeLessThan(1e-7);
});

describe("an exponential control arm", () => {
  const analysis = {
    endpoint: "timeToEvent",
    historical: [arm([30], [100])],
    current: { control: arm([19], [38]) },
    borrowing: { method: "pooled", initial: gamma(1, 2) },
    landmarks: [2],
  };
  const asCounts = {
    endpoint: "count",
    historical: [{ events: 30, exposure: 100 }],
    current: { control: { events: 19, exposure: 38 } },
  };

  // The hazard is Gamma(50, 140), so survival and its area have closed forms.
  test("has the closed forms, and errors of the size that it states", () => {
    const { lower } = fit({ ...asCounts, borrowing: analysis.borrowing }).control;
    const truths = {
      "landmarks.0.survival.mean": (140 / 142) ** 50,
      "landmarks.0.restrictedMean.mean": (140 / 49) * (1 - (140 / 142) ** 49),
      "medianTime.upper": Math.LN2 / lower,
    };
    // A study that differs in the twelfth digit is another seed.
    const fits = Array.from({ length: 30 }, (_, seed) =>
      fitSurvival({ ...analysis, historical: [arm([30], [100 + seed * 1e-10])], draws: 1000 }),
    );
    for (const [path, truth] of Object.entries(truths)) {
      const squares = fits.map(
        ({ control }) =>
          ((at(control, path) - truth) / at(control, path.replace(/\w+$/, "monteCarloError.$&"))) ** 2,
      );
      const typical = Math.sqrt(squares.reduce((a, b) => a + b) / squares.length);
      expect(typical).toBeGreaterThan(0.6);
      expect(typical).toBeLessThan(1.6);
    }
  });

  test("has a count's self-adapting weight, Bayes factor and conflict", () => {
    const robust = { informativeWeight: { rule: "selfAdapting", delta: 0.15 }, vague: gamma(1, 3) };
    const borrowing = { ...analysis.borrowing, robust };
    const [own, counted] = [fitSurvival({ ...analysis, borrowing }), fit({ ...asCounts, borrowing })];
    for (const name of ["priorWeight", "bayesFactor", "informativeWeight"])
      expect(own.borrowing[name]).toBeCloseTo(counted.borrowing[name], 9);
    for (const name of ["predictiveBelow", "predictiveAbove"])
      expect(Math.abs(own.conflict[name] - counted.conflict[name])).toBeLessThan(
        4 * own.conflict.monteCarloError,
      );
    expect(own.effect).toBeUndefined();
  });
});

test("a self-adapting weight moves every interval's hazard by delta", () => {
  const robust = {
    informativeWeight: { rule: "selfAdapting", delta: 0.1, priorOdds: 2 },
    vague: gamma(1, 2),
  };
  const { events, exposure } = base.current.control;
  const logLikelihood = (shift) =>
    [88 / 145, 39 / 98, 14 / 60].reduce(
      (total, mean, j) => total + events[j] * Math.log(mean + shift) - exposure[j] * (mean + shift),
      0,
    );
  const odds = 2 * Math.exp(logLikelihood(0) - Math.max(logLikelihood(0.1), logLikelihood(-0.1)));
  const { priorWeight } = fitSurvival({ ...base, borrowing: { ...base.borrowing, robust } }).borrowing;
  expect(priorWeight).toBeCloseTo(odds / (1 + odds), 9);
});

test.each([1e-12, 1e15])("the hazard ratio is the same with times multiplied by %s", (unit) => {
  const fitIn = (factor) => {
    const scaled = ({ events, exposure }) =>
      arm(
        events,
        exposure.map((time) => time * factor),
      );
    return fitSurvival({
      ...base,
      cuts: base.cuts.map((cut) => cut * factor),
      historical: base.historical.map(scaled),
      current: { control: scaled(base.current.control), treatment: scaled(base.current.treatment) },
      borrowing: { method: "commensurate", precision: 9, initial: gamma(0.1, 0.1 * factor) },
    }).effect;
  };
  const [plain, other] = [fitIn(1), fitIn(unit)];
  for (const name of ["mean", "lower", "logSd"]) expect(other[name]).toBeCloseTo(plain[name], 7);
});

test("the result without borrowing is that of the method none, whatever else is asked for", () => {
  const success = [{ below: 1, probability: 0.975 }];
  const result = fitSurvival({ ...base, success });
  const none = fitSurvival({ ...base, success, borrowing: { method: "none", initial: gamma(1, 2) } });
  expect(result.noBorrowing.effect).toEqual(none.effect);
  expect([result.decision.met, result.noBorrowing.decision.met]).toEqual([true, false]);
  expect(fitSurvival({ ...base, thresholds: [2] }, { curves: true }).control).toEqual(result.control);
});

test("fitted curves fall from 1, and pass through the landmark's figures", () => {
  const { curves, treatment } = fitSurvival({ ...base, horizon: 4 }, { curves: true });
  const { x, treatment: band } = curves.survival;
  expect([x[0], x.at(-1), band.lower[0]]).toEqual([0, 4, 1]);
  expect(band.median).toEqual(band.median.toSorted((a, b) => b - a));
  expect(band.upper[x.indexOf(1.5)]).toBe(treatment.landmarks[0].survival.upper);
});

test("tests proportional hazards as a Poisson regression's deviance does", () => {
  const { events, exposure, statistic, p, first } = read("survival.json").proportionality;
  const [control, treatment] = [0, 4].map((from) =>
    arm(events.slice(from, from + 4), exposure.slice(from, from + 4)),
  );
  const result = fitSurvival({
    ...base,
    cuts: [1, 2, 3],
    historical: [],
    current: { control, treatment },
    borrowing: { method: "none", initial: gamma(1, 2) },
  });
  expect(result.proportionalHazards).toMatchObject({
    statistic: expect.closeTo(statistic, 7),
    p: expect.closeTo(p, 8),
    degrees: 3,
  });
  expect(Object.values(result.proportionalHazards.intervals[0])).toEqual(
    first.map((value) => expect.closeTo(value, 7)),
  );
  expect(result.proportionalHazards.intervals[2].upper).toBeNull();
  expect(result.warnings.map(({ code }) => code)).toEqual(["hazardsNotProportional"]);
});

test("warns of conflict, of studies that disagree and of an interval that no data reach", () => {
  const study = arm([30, 20, 10], [60, 50, 50]);
  expect(codes({ ...base, historical: [study, study] })).toEqual([]);
  expect(codes({ ...base, historical: [arm([90, 60, 30], [60, 50, 50])] })).toEqual(["conflict"]);
  expect(codes({ ...base, historical: [study, arm([12, 8, 3], [60, 50, 50])] })).toContain("studiesDisagree");
  const short = { ...base, historical: [arm([30, 20, 0], [60, 50, 0])], current: undefined };
  expect(codes(short)).toEqual(["intervalWithoutData"]);
});

test("warns that a hazard ratio rests on the priors when an arm has no events", () => {
  const treatment = arm([0, 0, 0], [60, 50, 50]);
  expect(codes({ ...base, current: { treatment } })).toContain("armWithoutEvents");
});

test("with no control events and a vague prior, the ratio has quantiles but no mean", () => {
  const { effect, notes } = fitSurvival({
    endpoint: "timeToEvent",
    current: { control: arm([0], [10]), treatment: arm([4], [10]) },
    borrowing: { method: "none", initial: gamma(0.5, 0.001) },
    effectPrior: { family: "normal", mean: 0, sd: 1e6 },
    thresholds: [1],
  });
  // Under a flat prior the ratio's odds are Beta(4, 1/2), whose probability below 1/2 is 1 − 177/(128·√2).
  expect(effect.above[0]).toBeCloseTo(177 / (128 * Math.SQRT2), 4);
  expect(effect.mean).toBeNull();
  expect(notes.map(({ path }) => path)).toContain("effect.mean");
});

test("a billion events in conflict with the history leave a commensurate prior behind", () => {
  const { effect, borrowing } = fitSurvival({
    endpoint: "timeToEvent",
    historical: [arm([1e9], [1e11])],
    current: { control: arm([1e9], [1e9]), treatment: arm([5e8], [1e9]) },
    borrowing: { method: "commensurate", precision: gamma(1, 0.01), initial: gamma(0.1, 0.1) },
    effectPrior: { family: "normal", mean: 0, sd: 10 },
  });
  expect(effect.median).toBeCloseTo(0.5, 7);
  expect(effect.logSd / Math.sqrt(3e-9)).toBeCloseTo(1, 5);
  // The discrepancy is known, so the precision is Gamma(1 + 1/2, 0.01 + log²(100) / 2).
  expect(borrowing.precision.mean).toBeCloseTo(1.5 / (0.01 + Math.log(100) ** 2 / 2), 6);
});

test("finds the narrow peak that a mixture's sharp part gives in each interval", () => {
  const components = [gamma(1, 1), gamma(1e6, 1e6)].map((part) => ({ ...part, weight: 0.5 }));
  const ratios = [0.4, 1, 3];
  const { effect } = fitSurvival({
    endpoint: "timeToEvent",
    cuts: [1, 2],
    current: {
      treatment: arm(
        [1e6, 1e6, 1e6],
        ratios.map((ratio) => 1e6 / ratio),
      ),
    },
    borrowing: { method: "given", prior: { family: "mixture", components } },
    effectPrior: { family: "normal", mean: 0, sd: 1e3 },
    thresholds: [0.99, 1.01],
    draws: 1000,
  });
  // The treatment's hazards are all but known, and the vague part's density of each control log hazard is x·exp(−x).
  const vague = (ratio, without) =>
    ratios.reduce(
      (total, own) => (own === without ? total : (total * own * Math.exp(-own / ratio)) / ratio),
      1,
    );
  const total = (2 * 0.4 * 3) / 4.4 ** 3 + ratios.reduce((all, ratio) => all + vague(ratio, ratio), 0);
  expect(effect.above[0] - effect.above[1]).toBeCloseTo((vague(1, 1) + 0.02 * vague(1)) / total, 4);
});

test.each([
  [{ cuts: [1, 1] }, "cuts.1: Must be above the cut before it, which is 1; got 1."],
  [
    { cuts: [1] },
    "historical.0.events: Must be a list with one entry for each interval, and the cuts make 2; got [31,18,9].",
  ],
  [
    { historical: [arm([1, 2, 3], [1, 0, 1])] },
    "historical.0.exposure.1: Must be positive where there are events",
  ],
  [{ current: { control: arm([0, 0, 0], [0, 0, 0]) } }, "current.control.exposure: Must be positive in some"],
  [{ current: { control: arm([0.5, 0, 0], [1, 1, 1]) } }, "current.control.events.0: Must be a whole number"],
  [{ effectPrior: undefined }, "effectPrior: Must be given when there is a treatment arm"],
  [{ thresholds: [0] }, "thresholds.0: Must be positive for a ratio"],
  [{ historical: [] }, "historical: Must hold at least one study"],
  [{ borrowing: undefined }, "borrowing: Must be"],
  [{ treatmentPrior: gamma(1, 1) }, "treatmentPrior: Is not a known field"],
])("refuses %j", (change, message) => {
  expect(() => fitSurvival({ ...base, ...change })).toThrow(message);
});

test("a self-adapting weight warns where a hazard's mean is far from its median", () => {
  // Gamma(1, 1) has mean 1 and median log 2, which are 0.307 apart: half of a difference of 0.614.
  const adapting = (delta) => {
    const robust = { informativeWeight: { rule: "selfAdapting", delta }, vague: gamma(1, 1) };
    return { ...base, historical: [], borrowing: { method: "given", prior: gamma(1, 1), robust } };
  };
  expect(codes(adapting(0.6))).toContain("selfAdaptingOffCentre");
  expect(codes(adapting(0.62))).not.toContain("selfAdaptingOffCentre");
});

test("naming a difference that would matter changes no sampled figure", () => {
  const borrowing = { method: "commensurate", precision: 25, initial: gamma(1, 2) };
  const plain = fitSurvival({ ...base, borrowing });
  const asked = fitSurvival({ ...base, borrowing: { ...borrowing, clinicalTolerances: [0.1] } });
  expect([asked.prior, asked.control]).toEqual([plain.prior, plain.control]);
});
