import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { quantile } from "d3-array";
import { type Borrowing, evaluateDesign } from "../src";
import { fitSurvival, type SurvivalAnalysis } from "../src/survival";

const WARM_UP_ROUNDS = 20;
const ROUNDS = 9;
const TRIALS = 10_000;

const fixture = new URL("../fixtures/survival/cases/survival-melanoma-none.json", import.meta.url);
const { analysis } = JSON.parse(readFileSync(fixture, "utf8")) as { analysis: SurvivalAnalysis };
const gamma = (shape: number, rate: number) => ({ family: "gamma", shape, rate }) as const;
const initial = gamma(0.1, 0.1);
const spikeAndSlab = [gamma(20, 0.1), gamma(1, 1)].map((part) => ({ ...part, weight: 0.5 }));

/** Each with its budget for a fit, in milliseconds. */
const METHODS: Record<string, [number, Borrowing]> = {
  power: [50, { method: "power", discount: 0.5, initial }],
  "robust pooled": [
    50,
    { method: "pooled", initial, robust: { informativeWeight: 0.8, vague: gamma(1, 4) } },
  ],
  "normalized power": [
    50,
    { method: "normalizedPower", discountPrior: { family: "beta", a: 1, b: 1 }, initial },
  ],
  "fixed precision": [50, { method: "commensurate", precision: 25, initial }],
  "gamma precision": [250, { method: "commensurate", precision: gamma(1, 0.01), initial }],
  "mixture of precisions": [
    250,
    { method: "commensurate", precision: { family: "mixture", components: spikeAndSlab }, initial },
  ],
  MAP: [
    250,
    {
      method: "map",
      meanPrior: { family: "normal", mean: 0, sd: 3 },
      heterogeneityPrior: { family: "halfNormal", scale: 0.5 },
    },
  ],
};

/** The processor's time, which other work on the machine changes less than the clock's. */
function milliseconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function median(work: () => unknown): number {
  const times = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => milliseconds(work)).slice(
    WARM_UP_ROUNDS,
  );
  return Math.round(quantile(times, 0.5) ?? NaN);
}

const rows = Object.entries(METHODS).map(([method, [budget, borrowing]]) => {
  const input = { ...analysis, borrowing, landmarks: [2] };
  const design = {
    ...input,
    current: undefined,
    success: [{ below: 1, probability: 0.975 }],
    design: { control: { n: 100 }, treatment: { n: 200 } },
    conduct: { accrual: 2, followUp: 3, dropout: 0.02 },
    truths: [{ hazards: [1, 1, 0.35, 0.3, 0.1], effect: 0.7 }],
    simulation: { trials: TRIALS },
  };
  return {
    method,
    "budget ms": budget,
    "fit ms": median(() => fitSurvival(input)),
    "with curves": median(() => fitSurvival(input, { curves: true })),
    "simulated trial ms": Number((milliseconds(() => evaluateDesign(design)) / TRIALS).toFixed(2)),
  };
});
console.log(`Time to event, five intervals, processor time. Node ${process.version}, ${cpus()[0]?.model}`);
console.table(rows);
