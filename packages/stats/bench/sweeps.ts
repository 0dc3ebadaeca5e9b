import { type AnalysisInput, type AxisName, decisionMap, tippingCurve } from "../src";

const ROUNDS = 15;

const uniform = { family: "beta", a: 1, b: 1 } as const;
const robust = { informativeWeight: 0.8, vague: uniform };
const trial = {
  endpoint: "binary",
  historical: [{ events: 127, n: 513 }],
  current: { control: { events: 9, n: 40 }, treatment: { events: 34, n: 80 } },
  treatmentPrior: uniform,
  success: [{ above: 0, probability: 0.99 }],
} satisfies Partial<AnalysisInput>;

const components = [
  [0.46, 34, 103],
  [0.19, 19.4, 41.5],
  [0.19, 12.3, 55.9],
  [0.16, 2.25, 5.48],
].map(([weight = 0, a = 0, b = 0]) => ({ family: "beta", weight, a, b }));
const priors = {
  "five-beta mixture": { method: "given", prior: { family: "mixture", components }, robust },
  "robust power": { method: "power", discount: 0.5, initial: uniform, robust },
  "robust commensurate, gamma": {
    method: "commensurate",
    precision: { family: "gamma", shape: 2, rate: 0.1 },
    initial: uniform,
    robust,
  },
};

function medianTime(work: () => unknown): number {
  const times = Array.from({ length: 2 * ROUNDS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Number(
    times
      .slice(ROUNDS)
      .sort((a, b) => a - b)
      [ROUNDS >> 1]?.toFixed(2),
  );
}

type Prior = keyof typeof priors;
const curve = (prior: Prior, vary: Parameters<typeof tippingCurve>[1]) => ({
  prior,
  sweep: `101 points of ${vary}`,
  ms: medianTime(() => tippingCurve({ ...trial, borrowing: priors[prior] }, vary)),
});
const map = (prior: Prior, x: AxisName, y: AxisName) => ({
  prior,
  sweep: `map of ${x} by ${y}`,
  ms: medianTime(() => decisionMap({ ...trial, borrowing: priors[prior] }, x, y)),
});

console.log("Warm sweeps, with their crossings solved");
console.table([
  curve("five-beta mixture", "informativeWeight"),
  curve("robust power", "discount"),
  curve("robust commensurate, gamma", "precision"),
  map("five-beta mixture", "informativeWeight", "bias"),
  map("five-beta mixture", "outcome", "treatmentOutcome"),
  map("five-beta mixture", "bias", "outcome"),
  map("robust power", "discount", "bias"),
  map("robust commensurate, gamma", "precision", "informativeWeight"),
  map("robust commensurate, gamma", "precision", "bias"),
]);
