import type { Band } from "../types";
import { type Estimated, tailProbabilities } from "./sampled";

/** A curve's median and interval, from the quantiles of its draws at each time. */
export function bandOf(quantiles: Iterable<(probability: number) => Estimated>, level: number): Band {
  const probabilities = tailProbabilities(level);
  const band: Band = { median: [], lower: [], upper: [], monteCarloError: 0 };
  for (const quantileAt of quantiles) {
    for (const name of ["median", "lower", "upper"] as const) {
      const { value, error } = quantileAt(probabilities[name]);
      band[name].push(value);
      band.monteCarloError = Math.max(band.monteCarloError, error);
    }
  }
  return band;
}
