import type { Moments, Side } from "../distributions/component";
import { clamp } from "../numerics/special";
import type { Remarks } from "../report/remarks";
import { summarize, type Variable } from "../report/variable";
import type { Estimated } from "../survival/report/sampled";
import { boundedExp } from "./likelihoods/bounded-exp";
import type { Sampled, SampledEffect } from "./types";

/** The effective number of draws behind a variance, below which neither it nor the mean can be trusted. */
const FEWEST = 25;
const TOO_FEW = { reason: "It rests on a few extreme draws. Use the median and the interval." };

/** One quantity's weighted draws. A ratio's are held as logarithms. */
export class Draws implements Variable {
  private readonly order: Uint32Array;

  constructor(
    private readonly values: Float64Array,
    private readonly weights: Float64Array,
    private readonly isRatio = false,
  ) {
    // Sorting numbers and then placing each by bisection is several times quicker than sorting with a comparison.
    const sorted = values.slice().sort();
    const placed = new Uint32Array(values.length);
    this.order = new Uint32Array(values.length);
    for (let i = 0; i < values.length; i++) {
      let [low, high] = [0, values.length - 1];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (sorted[middle]! >= values[i]!) high = middle;
        else low = middle + 1;
      }
      this.order[low + placed[low]!++] = i;
    }
  }

  private average(of: Float64Array): Estimated {
    const { weights } = this;
    let [value, variance] = [0, 0];
    for (let i = 0; i < of.length; i++) value += weights[i]! * of[i]!;
    for (let i = 0; i < of.length; i++) variance += (weights[i]! * (of[i]! - value)) ** 2;
    return { value, error: Math.sqrt(variance) };
  }

  /** Of the quantity, or of the values as they are held. Absent if they rest on too few draws. */
  private spread(asHeld = false): Record<"mean" | "sd", Estimated> | undefined {
    const values = this.isRatio && !asHeld ? this.values.map(Math.exp) : this.values;
    const mean = this.average(values);
    const variance = this.average(values.map((value) => (value - mean.value) ** 2));
    if (!(variance.value > Math.sqrt(FEWEST) * variance.error)) return undefined;
    const sd = Math.sqrt(variance.value);
    return { mean, sd: { value: sd, error: variance.error / (2 * sd) } };
  }

  moments(): Moments {
    const spread = this.spread();
    return spread
      ? { mean: spread.mean.value, variance: spread.sd.value ** 2 }
      : { mean: TOO_FEW, variance: TOO_FEW };
  }

  quantile(probability: number): number {
    const { order, weights } = this;
    let rank = 0;
    for (let total = weights[order[0]!]!; total < probability && rank < order.length - 1;)
      total += weights[order[++rank]!]!;
    const value = this.values[order[rank]!]!;
    return this.isRatio ? Math.exp(value) : value;
  }

  probability(bound: number, side: Side): Estimated {
    const { values, weights } = this;
    const edge = this.isRatio ? Math.log(bound) : bound;
    let [inside, outside, insideSquares, outsideSquares] = [0, 0, 0, 0];
    for (let i = 0; i < values.length; i++) {
      const weight = weights[i]!;
      if (side === "above" ? values[i]! > edge : values[i]! < edge) {
        inside += weight;
        insideSquares += weight * weight;
      } else {
        outside += weight;
        outsideSquares += weight * weight;
      }
    }
    // With no draw on one side, that side may still hold about one draw's weight.
    const error = Math.max(
      Math.sqrt(outside ** 2 * insideSquares + inside ** 2 * outsideSquares),
      1 / values.length,
    );
    return { value: inside / (inside + outside), error };
  }

  tail(bound: number, side: Side): number {
    return this.probability(bound, side).value;
  }

  /** Of the values as they are held, by a normal kernel that is about a quarter of their spread wide. */
  density(points: number[]): number[] {
    const { values, weights } = this;
    const held = (probability: number) => (this.isRatio ? Math.log : Number)(this.quantile(probability));
    const width = Math.max(
      (held(0.75) - held(0.25)) / 6,
      (points.at(-1)! - points[0]!) / points.length,
      1e-300,
    );
    return points.map((point) => {
      let total = 0;
      for (let i = 0; i < values.length; i++) {
        const z = (values[i]! - point) / width;
        if (Math.abs(z) < 6) total += weights[i]! * boundedExp((-z * z) / 2);
      }
      return total / (width * Math.sqrt(2 * Math.PI));
    });
  }

  /** A quarter of the distance between the quantiles two standard errors of probability either side. */
  quantileError(probability: number): number {
    const { error } = this.probability(this.quantile(probability), "below");
    const [low, high] = [-2, 2].map((times) => this.quantile(clamp(probability + times * error, 0, 1)));
    return (high! - low!) / 4;
  }

  summary(level: number, path: string, remarks: Remarks): Sampled {
    const spread = this.spread();
    const errorAt = (name: string, probability: number) => {
      const error = this.quantileError(probability);
      return remarks.figure(`${path}.monteCarloError.${name}`, Number.isNaN(error) ? Infinity : error);
    };
    return {
      ...summarize(this, level, path, remarks),
      monteCarloError: {
        mean: spread?.mean.error ?? null,
        sd: spread?.sd.error ?? null,
        median: errorAt("median", 0.5),
        lower: errorAt("lower", (1 - level) / 2),
        upper: errorAt("upper", (1 + level) / 2),
      },
    };
  }

  /** The summary, with a ratio's moments on the log scale. */
  effect(level: number, path: string, remarks: Remarks): SampledEffect {
    const summary = this.summary(level, path, remarks);
    if (!this.isRatio) return summary;
    const spread = this.spread(true);
    return {
      ...summary,
      logMean: remarks.figure(`${path}.logMean`, spread?.mean.value ?? TOO_FEW),
      logSd: remarks.figure(`${path}.logSd`, spread?.sd.value ?? TOO_FEW),
      monteCarloError: {
        ...summary.monteCarloError,
        logMean: spread?.mean.error ?? null,
        logSd: spread?.sd.error ?? null,
      },
    };
  }
}
