import quickselect from "quickselect";
import { clamp } from "../../numerics/special";
import type { Remarks } from "../../report/remarks";
import type { Figure, Quantiles, Summary } from "../../result";
import type { Sampled, SampledWithMean } from "../types";

/** A sampled figure and its Monte Carlo standard error. */
export type Estimated = { value: number; error: number };

/** An interval's end needs this many draws beyond it. */
const LEAST_BEYOND = 5;

export const drawsNeeded = (level: number) => Math.ceil((2 * LEAST_BEYOND) / (1 - level) - 1e-6);

export const tailProbabilities = (level: number) => ({
  median: 0.5,
  lower: (1 - level) / 2,
  upper: (1 + level) / 2,
});

/** A quantile's rank, between those one binomial deviation to each side. */
function ranksOf(length: number, probability: number): number[] {
  const rank = length * probability;
  const deviation = Math.sqrt(rank * (1 - probability));
  return [rank - deviation, rank, rank + deviation].map((each) => clamp(Math.floor(each), 0, length - 1));
}

/** The standard error is half the distance between the outer order statistics. */
export function quantileOf(sorted: Float64Array, probability: number): Estimated {
  const [low, value, high] = ranksOf(sorted.length, probability).map((rank) => sorted[rank]!);
  return { value: value!, error: low === high ? 0 : (high! - low!) / 2 };
}

/** Puts in place just what these quantiles read, in a fraction of the time that a sort takes. */
export function sortedFor(values: Float64Array, probabilities: number[]): Float64Array {
  function place(ranks: number[], left: number, right: number): void {
    const rank = ranks[ranks.length >> 1];
    if (rank === undefined) return;
    // Its types name only plain arrays.
    quickselect(values as unknown as number[], rank, left, right);
    place(
      ranks.filter((each) => each < rank),
      left,
      rank - 1,
    );
    place(
      ranks.filter((each) => each > rank),
      rank + 1,
      right,
    );
  }
  const ranks = probabilities.flatMap((probability) => ranksOf(values.length, probability));
  place(
    ranks.sort((a, b) => a - b),
    0,
    values.length - 1,
  );
  return values;
}

export function meanOf(values: Float64Array): Estimated {
  const { length } = values;
  let [total, squares] = [0, 0];
  for (let i = 0; i < length; i++) total += values[i]!;
  const value = total / length;
  for (let i = 0; i < length; i++) squares += (values[i]! - value) ** 2;
  return { value, error: Math.sqrt(squares / (length - 1) / length) };
}

/** Sorts `values` in place. */
export function sampled(values: Float64Array, level: number, path: string, remarks: Remarks): Sampled {
  values.sort();
  const needed = drawsNeeded(level);
  const figures: Quantiles = { median: null, lower: null, upper: null };
  const monteCarloError = { ...figures };
  for (const name of ["median", "lower", "upper"] as const) {
    if (name !== "median" && values.length < needed) {
      remarks.note(`${path}.${name}`, `An interval at this level needs at least ${needed} draws.`);
      continue;
    }
    const { value, error } = quantileOf(values, tailProbabilities(level)[name]);
    const figure: Figure = remarks.figure(`${path}.${name}`, Number.isFinite(error) ? value : error);
    figures[name] = figure;
    monteCarloError[name] = figure === null ? null : error;
  }
  return { ...figures, monteCarloError };
}

export function sampledWithMean(
  values: Float64Array,
  level: number,
  path: string,
  remarks: Remarks,
): SampledWithMean {
  const { value, error } = meanOf(values);
  const { monteCarloError, ...quantiles } = sampled(values, level, path, remarks);
  return { mean: value, ...quantiles, monteCarloError: { mean: error, ...monteCarloError } };
}

/** Of a bounded quantity. The standard deviation's error is by the delta method. */
export function sampledSummary(
  values: Float64Array,
  level: number,
  path: string,
  remarks: Remarks,
): Sampled<Summary> {
  const { mean, monteCarloError, ...quantiles } = sampledWithMean(values, level, path, remarks);
  const variance = meanOf(values.map((value) => (value - mean!) ** 2));
  const sd = Math.sqrt(variance.value);
  return {
    mean,
    sd,
    ...quantiles,
    monteCarloError: { ...monteCarloError, sd: sd && variance.error / (2 * sd) },
  };
}
