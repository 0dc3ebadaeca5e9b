import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fit } from "../fit";
import { evaluateDesign } from ".";
import { beta, binomial, gamma, normal, outcomesOf, poisson, PRIORS, twoBinaryArms } from "./testing";

const folder = new URL("../../fixtures/designs/", import.meta.url);
const cases = readdirSync(folder).map((name) => ({
  name,
  ...JSON.parse(readFileSync(new URL(name, folder), "utf8")),
}));

test.each(cases)("$name agrees with an independent enumeration", ({ analysis, expected }) => {
  const { success } = evaluateDesign(analysis);
  expect(success).toHaveLength(Object.keys(expected).length);
  const misses = success.filter((got, index) => {
    const [wanted, tolerance] = expected[`success.${index}`];
    return !(Math.abs(got - wanted) <= tolerance);
  });
  expect(misses).toEqual([]);
});

describe("the probability of success is the sum over the outcomes that a fit calls a success", () => {
  const truths = [
    { control: 0.1, treatment: 0.3 },
    { control: 0.35, treatment: 0.35 },
    { control: 0.9, treatment: 0.97 },
    { control: 0, treatment: 1 },
  ];
  const sumOver = (design, mass) =>
    outcomesOf(design).reduce(
      (sum, { current, result }) => sum + (result.decision.met ? mass(current) : 0),
      0,
    );
  const binaryMass = (truth) => (current) =>
    Object.entries(current).reduce((mass, [arm, { events, n }]) => mass * binomial(events, n, truth[arm]), 1);
  function expectSums(design) {
    const { success } = evaluateDesign({ ...design, truths });
    expect(success.some((chance) => chance > 0.02 && chance < 0.98)).toBe(true);
    expect(success).toEqual(truths.map((truth) => expect.closeTo(sumOver(design, binaryMass(truth)), 10)));
  }

  test.each(Object.entries(PRIORS))("with %s", (_name, borrowing) => {
    expectSums({ ...twoBinaryArms, borrowing, success: [{ above: 0, probability: 0.8 }] });
  });

  test.each([
    ["a negative margin", "difference", [{ above: -0.15, probability: 0.9 }]],
    ["a positive margin from above", "difference", [{ below: 0.3, probability: 0.8 }]],
    [
      "equivalence",
      "difference",
      [
        { above: -0.3, probability: 0.8 },
        { below: 0.3, probability: 0.8 },
      ],
    ],
    ["a risk ratio", "ratio", [{ above: 1.3, probability: 0.7 }]],
    ["a risk ratio below one", "ratio", [{ above: 0.7, probability: 0.9 }]],
    [
      "two criteria on an odds ratio",
      "oddsRatio",
      [
        { above: 1, probability: 0.8 },
        { above: 3, probability: 0.5 },
      ],
    ],
  ])("with %s", (_name, contrast, success) => {
    expectSums({ ...twoBinaryArms, contrast, success });
  });

  test("with a mixture as the treatment's prior", () => {
    const components = [
      { weight: 0.7, ...beta(30, 20) },
      { weight: 0.3, ...beta(0.5, 0.5) },
    ];
    expectSums({ ...twoBinaryArms, treatmentPrior: { family: "mixture", components } });
  });

  test("with shapes near zero, whose posteriors leave the shared nodes", () => {
    const initial = beta(1e-4, 1e-4);
    expectSums({ ...twoBinaryArms, borrowing: { method: "none", initial }, treatmentPrior: initial });
  });

  test("with a wholly external control", () => {
    expectSums({ ...twoBinaryArms, design: { control: { n: 0 }, treatment: { n: 25 } } });
  });

  test("with one arm, whose self-adapting weight turns the verdict more than once", () => {
    const design = {
      endpoint: "binary",
      borrowing: {
        method: "given",
        prior: beta(3000, 3000),
        robust: { informativeWeight: { rule: "selfAdapting", delta: 0.2 }, vague: beta(1, 1) },
      },
      design: { control: { n: 30 } },
      success: [{ above: 0.48, probability: 0.98 }],
    };
    const { boundary, success } = evaluateDesign({ ...design, truths: [{ control: 0.6 }] }, { curves: true });
    expect(boundary.intervals).toHaveLength(2);
    expect(success[0]).toBeCloseTo(sumOver(design, binaryMass({ control: 0.6 })), 10);
  });

  test("with counts and a margin", () => {
    const design = {
      endpoint: "count",
      historical: [{ events: 20, exposure: 30 }],
      borrowing: { method: "power", discount: 0.4, initial: gamma(0.5, 0.01) },
      treatmentPrior: gamma(0.5, 0.01),
      design: { control: { exposure: 3 }, treatment: { exposure: 5 } },
      success: [{ below: -0.2, probability: 0.7 }],
    };
    const mass = ({ control, treatment }) => poisson(control.events, 2.1) * poisson(treatment.events, 1.5);
    const { success } = evaluateDesign({ ...design, truths: [{ control: 0.7, treatment: 0.3 }] });
    expect(success[0]).toBeCloseTo(sumOver(design, mass), 6);
  });
});

test("equal outcomes in equal arms do not exceed a bound of one half", () => {
  const design = {
    ...twoBinaryArms,
    borrowing: { method: "none", initial: beta(1, 1) },
    design: { control: { n: 2 }, treatment: { n: 2 } },
    success: [{ above: 0, probability: 0.5 }],
    truths: [{ control: 0.5, treatment: 0.5 }],
  };
  // Ties have probability 6/16, and half of the rest favours the treatment.
  expect(evaluateDesign(design).success[0]).toBeCloseTo(5 / 16, 12);
});

describe("two normal arms", () => {
  const flat = { family: "flat" };
  const design = {
    endpoint: "continuous",
    borrowing: { method: "none", initial: flat },
    treatmentPrior: flat,
    design: { control: { sd: 3, n: 25 }, treatment: { sd: 4, n: 25 } },
    success: [{ above: 0, probability: 0.975 }],
  };
  const chance = (truth, changes = {}) =>
    evaluateDesign({ ...design, ...changes, truths: [truth] }).success[0];

  // The difference has a standard error of 1, so these are Φ(1.040036) and Φ(1.040036 / √2).
  test("give the z test's power and size", () => {
    expect(chance({ control: 7, treatment: 10 })).toBeCloseTo(0.8508384, 6);
    expect(chance({ control: -2e6, effect: 0 })).toBeCloseTo(0.025, 7);
  });

  test("give assurance for independent arms, and for a control with an effect", () => {
    expect(chance({ control: normal(7, 0.6), treatment: normal(10, 0.8) })).toBeCloseTo(0.7689571, 6);
    expect(chance({ control: normal(7, 5), effect: normal(3, 1) })).toBeCloseTo(0.7689571, 6);
  });

  test("give each truth its own figure when they lie too far apart for one integral", () => {
    const truths = [0, 1e9].map((control) => ({ control, effect: 3 }));
    expect(evaluateDesign({ ...design, truths }).success).toEqual(
      [0, 1].map(() => expect.closeTo(0.8508384, 6)),
    );
  });

  test.each([
    [
      "a meta-analytic prior",
      { method: "map", meanPrior: normal(0, 20), heterogeneityPrior: { family: "halfCauchy", scale: 0.5 } },
    ],
    ["a gamma precision", { method: "commensurate", initial: flat, precision: gamma(1, 0.2) }],
    [
      "a self-adapting weight",
      {
        method: "pooled",
        initial: flat,
        robust: { informativeWeight: { rule: "selfAdapting", delta: 1 }, vague: normal(7, 3) },
      },
    ],
  ])("have a boundary on which a fit with %s is at its bound", (_name, borrowing) => {
    const { design: sizes, ...model } = {
      ...design,
      borrowing,
      historical: [7, 7.4].map((mean) => ({ mean, sd: 3, n: 200 })),
    };
    const { boundary } = evaluateDesign({ ...model, design: sizes }, { curves: true });
    for (const share of [0.3, 0.45, 0.5, 0.6, 0.7]) {
      const position = Math.floor(share * boundary.control.length);
      const current = {
        control: { ...sizes.control, mean: boundary.control[position] },
        treatment: { ...sizes.treatment, mean: boundary.treatment[position].lower },
      };
      expect(fit({ ...model, variance: "known", current }).decision.criteria[0].posterior).toBeCloseTo(
        0.975,
        5,
      );
    }
  });
});

test("a boundary resolves the spike that one huge study puts in a meta-analytic prior", () => {
  const model = {
    endpoint: "continuous",
    historical: [{ mean: 0, sd: 4.4, n: 946_000 }],
    borrowing: {
      method: "map",
      meanPrior: normal(2, 6),
      heterogeneityPrior: { family: "halfNormal", scale: 0.14 },
    },
    treatmentPrior: { family: "flat" },
    success: [{ above: 0, probability: 0.975 }],
  };
  const design = { control: { sd: 2.9, n: 15 }, treatment: { sd: 4.1, n: 7470 } };
  const { boundary } = evaluateDesign({ ...model, design }, { curves: true });
  for (const position of [5, 40, 80]) {
    const current = {
      control: { ...design.control, mean: boundary.control[position] },
      treatment: { ...design.treatment, mean: boundary.treatment[position]?.lower },
    };
    expect(fit({ ...model, variance: "known", current }).decision.criteria[0].posterior).toBeCloseTo(
      0.975,
      6,
    );
  }
});

test("a control drawn with a fixed effect is averaged over, as the beta-binomial does it", () => {
  const chance = (truth) => evaluateDesign({ ...twoBinaryArms, truths: [truth] }).success[0];
  // With one risk for both arms drawn from Beta(1, 1), an outcome's probability is a beta function.
  const choose = (n, k) => binomial(k, n, 0.5) * 2 ** n;
  const expected = outcomesOf(twoBinaryArms).reduce((sum, { current: { control, treatment }, result }) => {
    const [events, n] = [control.events + treatment.events, control.n + treatment.n];
    const mass =
      (choose(control.n, control.events) * choose(treatment.n, treatment.events)) /
      choose(n, events) /
      (n + 1);
    return sum + (result.decision.met ? mass : 0);
  }, 0);
  expect(chance({ control: beta(1, 1), effect: 0 })).toBeCloseTo(expected, 7);
});

test("the figures without borrowing do not depend on the history, or on the vague part", () => {
  const truths = [{ control: 0.3, treatment: 0.6 }];
  const without = (events, borrowing) =>
    evaluateDesign(
      { ...twoBinaryArms, historical: [{ events, n: 100 }], borrowing, truths },
      { compare: true },
    );
  const results = [
    without(5, PRIORS["a meta-analytic prior"]),
    without(80, { ...PRIORS["a power prior"], robust: { informativeWeight: 0.5, vague: beta(1.6, 0.4) } }),
    without(40, { method: "none", initial: beta(1, 1) }),
  ];
  expect(new Set(results.map(({ success }) => success[0])).size).toBe(3);
  expect(results.map(({ noBorrowing }) => noBorrowing.success)).toEqual(
    results.map(() => results[2].success),
  );
});

test.each([
  ["design.treatment.n", { design: { control: { n: 5 }, treatment: { n: 100_001 } } }],
  ["current", { current: {} }],
  ["success", { success: undefined }],
  ["treatmentPrior", { treatmentPrior: undefined }],
  ["truths.0.control", { truths: [{ control: 1.2, treatment: 0.5 }] }],
  ["truths.0.control", { truths: [{ treatment: 0.5 }] }],
  ["truths.0.effect", { truths: [{ control: 0.9, effect: 0.2 }] }],
  ["truths.0", { truths: [{ control: 0.1, treatment: 0.2, effect: 0.1 }] }],
  ["drift.to", { drift: { from: 0.5, to: 0.2 } }],
  ["power", { power: 0.8 }],
  [
    "borrowing.method",
    { borrowing: { method: "none", initial: beta(1, 1) }, design: { treatment: { n: 9 } } },
  ],
  ["solve.borrowing.vary", { solve: { borrowing: { vary: "precision", typeOneError: 0.1 } } }],
  [
    "truths",
    {
      endpoint: "count",
      historical: [],
      borrowing: { method: "none", initial: gamma(1, 1) },
      treatmentPrior: gamma(1, 1),
      design: { control: { exposure: 1e9 }, treatment: { exposure: 1 } },
      truths: [{ control: 1, treatment: 1 }],
    },
  ],
])("refuses a design at %s", (path, changes) => {
  expect(() => evaluateDesign({ ...twoBinaryArms, ...changes })).toThrow(`${path}: `);
});
