import { Series } from "../numerics/chebyshev";
import { remembered } from "../numerics/remembered";
import { normalBelow, probit } from "../numerics/special";

/** The nodes of the first are among those of the second. */
const ORDERS = [24, 72];
/** In probits. A probability is then right to seven decimals. */
const TOLERANCE = 1e-7;

type Curves = (share: number) => number[];

/**
 * Stands in for probabilities that are costly at each share of a range, from 0 to 1. It is absent unless a polynomial
 * both converges and meets them at the two ends, which are not among its nodes.
 */
export function smoothed(exact: Curves): Curves | undefined {
  const probitsAt = remembered((share) => exact(share).map(probit));
  for (const order of ORDERS) {
    const series = probitsAt(0).map((_, index) =>
      Series.through((share) => probitsAt(share)[index]!, 0, 1, order),
    );
    const fits = (each: Series, index: number) =>
      each.isWithin(TOLERANCE) &&
      [0, 1].every((end) => Math.abs(each.at(end) - probitsAt(end)[index]!) <= TOLERANCE);
    if (series.every(fits)) return (share) => series.map((each) => normalBelow(each.at(share)));
  }
  return undefined;
}
