import type { Moments, Side } from "../distributions/component";
import { type Distribution, quantile, tail } from "../distributions/distribution";
import type { Link } from "../distributions/link";
import { combine, momentsOf } from "../distributions/moments";
import { type Quantity, valueOf } from "../distributions/quantity";
import type { Quantiles, Summary } from "../result";
import type { Remarks } from "./remarks";

/** An uncertain value on the scale on which it is reported. */
export interface Described {
  moments(): Moments;
  quantile(probability: number): number;
}

/** One that thresholds can be set on. */
export interface Variable extends Described {
  tail(value: number, side: Side): number;
  /** A ratio's moments on the log scale. */
  logMoments?(): Moments;
}

/** An increasing function of the parameter. */
export const describe = (distribution: Distribution, quantity: Quantity): Described => ({
  moments: () => momentsOf(distribution, quantity),
  quantile: (probability) => valueOf(quantity, quantile(distribution, probability)),
});

export const onResponseScale = (distribution: Distribution, link: Link): Variable => ({
  ...describe(distribution, link.response),
  tail: (value, side) => {
    const theta = link.toLink(value);
    return Number.isFinite(theta)
      ? tail(distribution, theta, side)
      : Number(theta > 0 === (side === "below"));
  },
});

export function intervalOf(variable: Described, level: number, path: string, remarks: Remarks): Quantiles {
  return {
    median: remarks.figure(`${path}.median`, variable.quantile(0.5)),
    lower: remarks.figure(`${path}.lower`, variable.quantile((1 - level) / 2)),
    upper: remarks.figure(`${path}.upper`, variable.quantile((1 + level) / 2)),
  };
}

export function summarize(variable: Described, level: number, path: string, remarks: Remarks): Summary {
  const { mean, variance } = variable.moments();
  return {
    mean: remarks.figure(`${path}.mean`, mean),
    sd: remarks.figure(`${path}.sd`, combine([variance], Math.sqrt)),
    ...intervalOf(variable, level, path, remarks),
  };
}

/** Stands for a summary of something that has none. */
export function noSummary(path: string, reason: string, remarks: Remarks): Summary {
  remarks.note(path, reason);
  return { mean: null, sd: null, median: null, lower: null, upper: null };
}
