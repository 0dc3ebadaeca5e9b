import { fit } from "../fit";
import type { Result } from "../result";
import type { ArmSize, BetaSpec, Borrowing, CurrentData, GammaSpec, NormalSpec } from "../schema/types";
import type { DesignInput } from "./types";

export const beta = (a: number, b: number): BetaSpec => ({ family: "beta", a, b });
export const gamma = (shape: number, rate: number): GammaSpec => ({ family: "gamma", shape, rate });
export const normal = (mean: number, sd: number): NormalSpec => ({ family: "normal", mean, sd });

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
export const binomial = (k: number, n: number, p: number): number =>
  (factorial(n) / factorial(k) / factorial(n - k)) * p ** k * (1 - p) ** (n - k);
export const poisson = (k: number, mean: number): number => (Math.exp(-mean) * mean ** k) / factorial(k);

const initial = beta(1, 1);
export const PRIORS = {
  "a power prior": { method: "power", initial, discount: 0.3 },
  "a normalized power prior": { method: "normalizedPower", initial, discountPrior: beta(2, 2) },
  "a gamma precision": { method: "commensurate", initial, precision: gamma(2, 0.5) },
  "a meta-analytic prior": {
    method: "map",
    meanPrior: normal(0, 2),
    heterogeneityPrior: { family: "halfNormal", scale: 0.5 },
  },
  "a self-adapting weight": {
    method: "pooled",
    initial,
    robust: { informativeWeight: { rule: "selfAdapting", delta: 0.2 }, vague: initial },
  },
} satisfies Record<string, Borrowing>;

/** Synthetic, and small enough to fit every outcome. */
export const twoBinaryArms: DesignInput = {
  endpoint: "binary",
  historical: [{ events: 30, n: 100 }],
  borrowing: { ...PRIORS["a power prior"], robust: { informativeWeight: 0.7, vague: initial } },
  treatmentPrior: initial,
  design: { control: { n: 4 }, treatment: { n: 7 } },
  success: [{ above: 0, probability: 0.8 }],
};

const MOST_EVENTS = 13;
const known = new WeakMap<DesignInput, { current: CurrentData; result: Result }[]>();

function armsOf(name: string, size: ArmSize | undefined): CurrentData[] {
  if (!size || ("n" in size && size.n === 0)) return [{}];
  const length = ("n" in size ? size.n : MOST_EVENTS) + 1;
  return Array.from({ length }, (_, events) => ({ [name]: { ...size, events } }));
}

/** A fit of every outcome that a design with events can have. */
export function outcomesOf(input: DesignInput): { current: CurrentData; result: Result }[] {
  const { design, ...analysis } = input;
  const outcomes =
    known.get(input) ??
    armsOf("control", design.control)
      .flatMap((control) =>
        armsOf("treatment", design.treatment).map((treatment) => ({ ...control, ...treatment })),
      )
      .map((current) => ({ current, result: fit({ ...analysis, current }) }));
  known.set(input, outcomes);
  return outcomes;
}
