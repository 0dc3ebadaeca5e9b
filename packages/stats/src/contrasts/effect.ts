import type { Moments, Side } from "../distributions/component";
import { bulkOf, type Distribution, invert } from "../distributions/distribution";
import { combine, momentsOf } from "../distributions/moments";
import { type Quantity, valueOf } from "../distributions/quantity";
import type { Start } from "../numerics/solve";
import type { Variable } from "../report/variable";
import { contrastTail } from "./compare";
import type { Contrast } from "./contrast";

function bulkIn(distribution: Distribution, quantity: Quantity): Start {
  const { centre, scale } = bulkOf(distribution);
  const reach = quantity.exponent === 0 ? scale : Math.min(scale, 1);
  const spread = (valueOf(quantity, centre + reach) - valueOf(quantity, centre - reach)) / 2;
  return { centre: valueOf(quantity, centre), scale: spread };
}

/** The contrast between two arms' posteriors. */
export function effectOf(treatment: Distribution, control: Distribution, contrast: Contrast): Variable {
  const { quantity, isRatio } = contrast;
  const gapTail = (gap: number, side: Side) => contrastTail(treatment, control, contrast, gap, side);
  const [first, second] = [bulkIn(treatment, quantity), bulkIn(control, quantity)];
  const bulk = { centre: first.centre - second.centre, scale: Math.hypot(first.scale, second.scale) };
  const gapQuantile = (probability: number) => invert(gapTail, probability, bulk);

  function gapMoments(): Moments {
    const [a, b] = [momentsOf(treatment, quantity), momentsOf(control, quantity)];
    return {
      mean: combine([a.mean, b.mean], (x, y) => x - y),
      variance: combine([a.variance, b.variance], (x, y) => x + y),
    };
  }
  if (!isRatio) return { moments: gapMoments, quantile: gapQuantile, tail: gapTail };

  return {
    moments: () => {
      const a = momentsOf(treatment, { scale: quantity.scale, exponent: 1 });
      const b = momentsOf(control, { scale: quantity.scale, exponent: -1 });
      return {
        mean: combine([a.mean, b.mean], (x, y) => x * y),
        variance: combine(
          [a.mean, a.variance, b.mean, b.variance],
          (meanA, varianceA, meanB, varianceB) =>
            varianceA * (varianceB + meanB ** 2) + varianceB * meanA ** 2,
        ),
      };
    },
    logMoments: gapMoments,
    quantile: (probability) => Math.exp(gapQuantile(probability)),
    tail: (ratio, side) => gapTail(Math.log(ratio), side),
  };
}
