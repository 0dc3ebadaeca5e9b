import { logSumExp, sum } from "../numerics/special";

/** A generalized Pareto fit to ascending excesses, by Zhang and Stephens's posterior mean on a grid. */
function fitPareto(excesses: number[]): { shape: number; scale: number } {
  const count = excesses.length;
  const quartile = excesses[Math.floor(count / 4 + 0.5) - 1]!;
  const points = 30 + Math.floor(Math.sqrt(count));
  const shapeAt = (rate: number) => sum(excesses.map((excess) => Math.log1p(-rate * excess))) / count;
  const rates = Array.from(
    { length: points },
    (_, index) => 1 / excesses.at(-1)! + (1 - Math.sqrt(points / (index + 0.5))) / (3 * quartile),
  );
  const logs = rates.map((rate) => {
    const shape = shapeAt(rate);
    return count * (Math.log(-rate / shape) - shape - 1);
  });
  const logTotal = logSumExp(logs);
  const rate = sum(rates.map((value, index) => value * Math.exp(logs[index]! - logTotal)));
  const shape = shapeAt(rate);
  return { shape, scale: -shape / rate };
}

export const kishSize = (weights: number[]): number =>
  sum(weights) ** 2 / sum(weights.map((weight) => weight * weight));

/** Weights that sum to 1, the largest replaced by the quantiles of a Pareto tail whose shape is `k`. */
export function smoothWeights(logRatios: number[]): { weights: number[]; k: number } {
  const logTotal = logSumExp(logRatios);
  const weights = logRatios.map((log) => Math.exp(log - logTotal));
  const count = Math.ceil(Math.min(weights.length / 5, 3 * Math.sqrt(weights.length)));
  const floor = Float64Array.from(weights)
    .sort()
    .at(-count - 1)!;
  const tail = weights
    .flatMap((weight, index) => (weight > floor ? index : []))
    .sort((a, b) => weights[a]! - weights[b]!);
  const { shape, scale } = fitPareto(tail.map((index) => weights[index]! - floor));
  // A few draws hold everything, and the rest of the tail has underflowed.
  if (!Number.isFinite(shape)) return { weights, k: Infinity };
  const largest = weights[tail.at(-1)!]!;
  tail.forEach((index, rank) => {
    const excess = (scale * Math.expm1(-shape * Math.log1p(-(rank + 0.5) / tail.length))) / shape;
    weights[index] = Math.min(floor + excess, largest);
  });
  const total = sum(weights);
  return { weights: weights.map((weight) => weight / total), k: shape };
}
