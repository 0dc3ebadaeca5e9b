import { expect, test } from "vitest";
import { normalBelow } from "../../numerics/special";
import { parseSurvivalDesign } from "./schema";
import { chunksOf, combineChunks, runChunk, simulateSurvivalDesign } from "./simulate";

const initial = { family: "gamma", shape: 0.01, rate: 0.01 };
const base = {
  endpoint: "timeToEvent",
  historical: [{ events: [3000], exposure: [10_000] }],
  borrowing: { method: "pooled", initial },
  effectPrior: { family: "normal", mean: 0, sd: 10 },
  success: [{ below: 1, probability: 0.9 }],
  design: { control: { n: 100 }, treatment: { n: 100 }, accrual: 2, followUp: 3, dropout: 0.1 },
  truths: [{ control: 0.3, effect: 1 }],
  simulation: { trials: 500 },
};

function expectNear(value, error, truth) {
  expect(error).toBeGreaterThan(0);
  expect(Math.abs(value - truth)).toBeLessThan(3.5 * error);
}

/** The chance of an event before dropout and the analysis, averaged over entry times. */
function eventChance(hazard) {
  const total = hazard + 0.1;
  return (hazard / total) * (1 - (Math.exp(-3 * total) - Math.exp(-5 * total)) / (2 * total));
}

test("has the events, type I error and power of large-sample theory", () => {
  const { success, monteCarloError, noBorrowing, events, duration } = simulateSurvivalDesign({
    ...base,
    truths: [...base.truths, { control: 0.3, effect: 0.75 }],
  });
  const [control, treated] = [100 * eventChance(0.3), 100 * eventChance(0.225)];
  const power = (variance) => normalBelow(-Math.log(0.75) / Math.sqrt(variance) - 1.2816);
  expectNear(events.mean[1], events.monteCarloError[1], control + treated);
  expectNear(noBorrowing.success[0], noBorrowing.monteCarloError[0], 0.1);
  expectNear(noBorrowing.success[1], noBorrowing.monteCarloError[1], power(1 / control + 1 / treated));
  expectNear(success[1], monteCarloError[1], power(1 / 3000 + 1 / treated));
  expect(noBorrowing.gain.mean[1]).toBeCloseTo(success[1] - noBorrowing.success[1], 12);
  expect(duration).toEqual({ mean: [5, 5], monteCarloError: [0, 0] });
});

test("follows each interval's hazard, and stops at the number of events", () => {
  const single = {
    ...base,
    cuts: [1],
    historical: [{ events: [30, 30], exposure: [100, 100] }],
    design: { treatment: { n: 20 }, accrual: 0, followUp: 1000, events: 5 },
    truths: [{ control: [0, 0.3], effect: [1, 2] }],
    simulation: { trials: 200 },
  };
  const { events, duration, noBorrowing } = simulateSurvivalDesign(single);
  expect(events.mean).toEqual([5]);
  const fifthOfTwenty = (1 / 20 + 1 / 19 + 1 / 18 + 1 / 17 + 1 / 16) / 0.6;
  expectNear(duration.mean[0], duration.monteCarloError[0], 1 + fifthOfTwenty);
  expect(noBorrowing).toBeUndefined();
});

test("a chunk's result depends on the seed, and not on the order of the work", () => {
  const small = {
    ...base,
    design: { ...base.design, control: { n: 0 } },
    simulation: { trials: 260, seed: 7 },
  };
  const design = parseSurvivalDesign(small);
  const backwards = chunksOf(design)
    .toReversed()
    .map((chunk) => runChunk(design, chunk));
  expect(combineChunks(design, backwards.toReversed())).toEqual(simulateSurvivalDesign(small));
  const reseeded = { ...design, simulation: { trials: 260, seed: 8 } };
  expect(runChunk(reseeded, chunksOf(design)[1])).not.toEqual(backwards[0]);
});

test.each([
  [{ current: {} }, "current: Must be left out"],
  [{ success: undefined }, "success: Must be"],
  [
    { truths: [{ control: [0.1, 0.2], effect: 1 }] },
    "truths.0.control: Must hold one entry for each interval",
  ],
  [{ design: { ...base.design, events: 201 } }, "design.events: Must be at most the 200 participants"],
  [
    { truths: [...base.truths, ...base.truths], simulation: { trials: 2e6 } },
    "simulation.trials: Must be at most 1000000",
  ],
  [
    { design: { ...base.design, control: undefined }, borrowing: { method: "none", initial } },
    "borrowing.method: Must borrow",
  ],
])("refuses %j", (change, message) => {
  expect(() => parseSurvivalDesign({ ...base, ...change })).toThrow(message);
});
