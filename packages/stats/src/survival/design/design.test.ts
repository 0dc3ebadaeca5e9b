import { expect, test } from "vitest";
import { evaluateDesign, parseDesign, survivalSimulator } from "../..";
import { normalBelow, probit } from "../../numerics/special";
import { byInterval } from "../schema";
import { judgesOf } from "./simulator";
import { trialSimulator } from "./trials";

const gamma = (shape, rate) => ({ family: "gamma", shape, rate });
const initial = gamma(0.01, 0.01);
const SURVIVAL = Math.exp(-0.6);
const base = {
  endpoint: "timeToEvent",
  historical: [{ events: [3000], exposure: [10_000] }],
  borrowing: { method: "pooled", initial },
  effectPrior: { family: "normal", mean: 0, sd: 10 },
  landmarks: [2],
  success: [{ below: 1, probability: 0.9 }],
  design: { control: { n: 100 }, treatment: { n: 100 } },
  conduct: { accrual: 2, followUp: 3, dropout: 0.1 },
  truths: [{ control: SURVIVAL, effect: 1 }],
};

function expectNear(value, truth, error = Math.sqrt((truth * (1 - truth)) / 2000)) {
  expect(error).toBeGreaterThan(0);
  expect(Math.abs(value - truth)).toBeLessThan(3.5 * error);
}

/** The chance of an event before dropout and the analysis, averaged over entry times. */
function eventChance(hazard) {
  const total = hazard + 0.1;
  return (hazard / total) * (1 - (Math.exp(-3 * total) - Math.exp(-5 * total)) / (2 * total));
}
const power = (ratio, variance) => normalBelow(-Math.log(ratio) / Math.sqrt(variance) - 1.2816);

/** From 40,000 trials in R, each judged by pbeta. With so long a history, large-sample theory is too rough. */
const BY_R = { power: 0.811, drifted: 0.645 };

test("has the events, type I error and power of large-sample theory", () => {
  const { success, noBorrowing, simulation } = evaluateDesign({
    ...base,
    truths: [...base.truths, { hazards: [0.3], effect: 0.75 }],
  });
  const [control, treated] = [100 * eventChance(0.3), 100 * eventChance(0.225)];
  expectNear(simulation.events.mean[1], control + treated, simulation.events.monteCarloError[1]);
  expectNear(noBorrowing.success[0], 0.1);
  expectNear(noBorrowing.success[1], power(0.75, 1 / control + 1 / treated));
  expectNear(success[1], BY_R.power);
  expect(simulation.monteCarloError[1]).toBeCloseTo(Math.sqrt((success[1] * (1 - success[1])) / 2000), 10);
  expect(simulation.gain.mean[1]).toBeCloseTo(success[1] - noBorrowing.success[1], 12);
  expect(simulation.duration).toEqual({ mean: [5, 5], monteCarloError: [0, 0] });
});

test("a control that fares better than the history raises the type I error", () => {
  const better = Math.exp(-0.6 * 0.8);
  const { drift } = evaluateDesign(
    { ...base, drift: { from: 0.5, to: better, effect: 0.75 } },
    { curves: true },
  );
  expect(drift.history).toBeCloseTo(SURVIVAL, 12);
  expectNear(drift.noDrift, 0.1);
  expect(drift.worst.at).toBe(better);
  expectNear(drift.worst.typeOneError, BY_R.drifted);
  expectNear(drift.noBorrowing.typeOneError.at(-1), 0.1);
});

test("finds the size of Schoenfeld's formula, and the bound that is one minus the error", () => {
  const truth = { control: SURVIVAL, effect: 0.7 };
  const { solved } = evaluateDesign({
    ...base,
    borrowing: { method: "power", initial, discount: 0 },
    solve: { sampleSize: { power: 0.8, truth }, bound: { typeOneError: 0.05, from: 0.54, to: 0.56 } },
  });
  const needed = ((1.2816 + 0.8416) / Math.log(0.7)) ** 2 * (1 / eventChance(0.3) + 1 / eventChance(0.21));
  expect(solved.sampleSize.design.control.n / needed).toBeCloseTo(1, 0.8);
  expect(solved.sampleSize.saved).toBe(0);
  expect(Math.abs(solved.bound.probability - 0.95)).toBeLessThan(0.017);
  expect(solved.bound.typeOneError).toBeLessThanOrEqual(0.05);
});

test("finds a bound that lies below that of a lesser criterion", () => {
  const { bound } = evaluateDesign({
    ...base,
    borrowing: { method: "power", initial, discount: 0 },
    // Every trial meets the second, so the bound is one minus the error.
    success: [...base.success, { below: 100, probability: 0.89 }],
    truths: [],
    solve: { bound: { typeOneError: 0.3, from: 0.549, to: 0.55 } },
    simulation: { trials: 300 },
  }).solved;
  expectNear(bound.probability, 0.7, Math.sqrt((0.7 * 0.3) / 300));
});

test("finds a discount that keeps to a limit, which full pooling does not", () => {
  const { solved, drift } = evaluateDesign(
    {
      ...base,
      historical: [{ events: [60], exposure: [200] }],
      borrowing: { method: "power", initial, discount: 1 },
      drift: { from: 0.55, to: 0.65 },
      solve: { borrowing: { vary: "discount", typeOneError: 0.2, from: 0.55, to: 0.65 } },
      simulation: { trials: 500 },
    },
    { curves: true },
  );
  expect(drift.worst.typeOneError).toBeGreaterThan(0.25);
  expect(solved.borrowing.value).toBeGreaterThan(0.1);
  expect(solved.borrowing.typeOneError).toBeGreaterThan(0.18);
  expect(solved.borrowing.typeOneError).toBeLessThanOrEqual(0.2);
});

test("follows each interval's hazard, and stops at the number of events", () => {
  const { simulation, noBorrowing } = evaluateDesign({
    ...base,
    cuts: [1],
    historical: [{ events: [30, 30], exposure: [100, 100] }],
    design: { treatment: { n: 20 } },
    conduct: { accrual: 0, followUp: 1000, events: 5 },
    truths: [{ hazards: [0, 0.3], ratios: [1, 2] }],
    simulation: { trials: 200 },
  });
  expect(simulation.events.mean).toEqual([5]);
  const fifthOfTwenty = (1 / 20 + 1 / 19 + 1 / 18 + 1 / 17 + 1 / 16) / 0.6;
  expectNear(simulation.duration.mean[0], 1 + fifthOfTwenty, simulation.duration.monteCarloError[0]);
  expect(noBorrowing).toBeUndefined();
});

test("counts no event after a participant's cutoff, however long the trial goes on", () => {
  const { simulation } = evaluateDesign({
    ...base,
    conduct: { accrual: 2, followUp: 3, cutoff: 2 },
    simulation: { trials: 200 },
  });
  expectNear(simulation.events.mean[0], 200 * (1 - SURVIVAL), simulation.events.monteCarloError[0]);
});

test("the result depends on the seed, and not on who runs which batch", () => {
  const small = { ...base, simulation: { trials: 600, seed: 7 } };
  const apart = (batches) => batches.map((batch) => survivalSimulator(parseDesign(small)).run(batch));
  expect(evaluateDesign(small, { runBatches: apart })).toEqual(evaluateDesign(small));
  const reseeded = evaluateDesign({ ...small, simulation: { trials: 600, seed: 8 } });
  expect(reseeded.simulation.events).not.toEqual(evaluateDesign(small).simulation.events);
});

const spikeAndSlab = {
  family: "mixture",
  components: [gamma(20, 0.1), gamma(1, 1)].map((part) => ({ ...part, weight: 0.5 })),
};
test.each([
  { method: "power", initial, discount: 0.5, robust: { informativeWeight: 0.8, vague: gamma(1, 3) } },
  { method: "normalizedPower", initial, discountPrior: { family: "beta", a: 0.5, b: 0.5 } },
  { method: "commensurate", initial, precision: gamma(1, 0.01) },
  { method: "commensurate", initial, precision: spikeAndSlab },
  {
    method: "map",
    meanPrior: { family: "normal", mean: -1, sd: 2 },
    heterogeneityPrior: { family: "halfNormal", scale: 0.5 },
  },
])("the quick posterior is within 0.005 probits of the exact one: $method", (borrowing) => {
  const historical = [{ events: [61, 38, 19], exposure: [102, 81, 77] }];
  const design = parseDesign({ ...base, cuts: [0.5, 1.25], historical, borrowing });
  const analysis = byInterval(design);
  const { quick, exact } = judgesOf(analysis, design.borrowing, design.success);
  const gaps = [0.25, 0.45, 0.7].flatMap((control) => {
    const simulate = trialSimulator(analysis, 1, {
      sizes: design.design,
      conduct: design.conduct,
      truth: { control, effect: 0.85 },
    });
    return [0, 1, 2]
      .map(simulate)
      .map((trial) => Math.abs(probit(quick(trial)[0]) - probit(exact(trial)[0])));
  });
  expect(Math.max(...gaps)).toBeLessThan(0.005);
});

test.each([
  [{ current: {} }, "current: Must be left out"],
  [{ success: undefined }, "success: Must be"],
  [{ conduct: undefined }, "conduct: Must be an object"],
  [
    { truths: [{ hazards: [0.1, 0.2], effect: 1 }] },
    "truths.0.hazards: Must hold one entry for each interval",
  ],
  [{ truths: [{ control: 1.2, effect: 1 }] }, "truths.0.control: Must be a number from 0 to 1"],
  [{ truths: [{ control: 0.5 }] }, "truths.0.effect: Must be given"],
  [{ conduct: { ...base.conduct, events: 201 } }, "conduct.events: Must be at most the 200 participants"],
  [
    { drift: { from: 0.1, to: 0.9 }, simulation: { trials: 1e6 } },
    "simulation.trials: Must be at most 666666",
  ],
  [
    { design: { treatment: { n: 9 } }, borrowing: { method: "none", initial } },
    "borrowing.method: Must borrow",
  ],
])("refuses %j", (change, message) => {
  expect(() => parseDesign({ ...base, ...change })).toThrow(message);
});
