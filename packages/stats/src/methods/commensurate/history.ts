import type { Component } from "../../distributions/component";
import { type Distribution, only } from "../../distributions/distribution";
import { momentsOf } from "../../distributions/moments";
import { THETA } from "../../distributions/quantity";
import { AccuracyError } from "../../numerics/accuracy-error";

/** One component of the historical parameter's posterior, with its moments on the link scale. */
export type Historical = { distribution: Component; mean: number; sd: number };

export function withMoments(history: Distribution): Distribution<Historical> {
  return history.map(({ logWeight, component }) => {
    const { mean, variance } = momentsOf(only(component), THETA);
    if (typeof mean !== "number" || typeof variance !== "number") {
      throw new AccuracyError("the historical parameter's distribution could not be integrated");
    }
    return { logWeight, component: { distribution: component, mean, sd: Math.sqrt(variance) } };
  });
}
