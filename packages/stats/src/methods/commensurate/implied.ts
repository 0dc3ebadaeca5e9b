import { type Distribution, quantile, tail } from "../../distributions/distribution";
import type { Link } from "../../distributions/link";
import { valueOf } from "../../distributions/quantity";
import { solveIncreasing } from "../../numerics/solve";
import { probit } from "../../numerics/special";

/** The probability that a discrepancy on the link scale moves the response more than `distance` from `centre`. */
export function probabilityBeyond(
  discrepancy: Distribution,
  link: Link,
  centre: number,
  distance: number,
): number {
  const theta = link.toLink(centre);
  const beyond = (response: number, side: "below" | "above") => {
    const gap = link.toLink(response) - theta;
    return Number.isFinite(gap) ? tail(discrepancy, gap, side) : 0;
  };
  return beyond(centre - distance, "below") + beyond(centre + distance, "above");
}

/** The distance from `centre`, on the response scale, that the discrepancy stays within with this probability. */
export function distanceWithin(
  discrepancy: Distribution,
  link: Link,
  centre: number,
  probability: number,
): number {
  const theta = link.toLink(centre);
  const gap = quantile(discrepancy, (1 + probability) / 2);
  const farther = Math.max(
    valueOf(link.response, theta + gap) - centre,
    centre - valueOf(link.response, theta - gap),
  );
  if (!Number.isFinite(farther)) return farther;
  const excess = (logShare: number) =>
    probit(1 - probability) -
    probit(probabilityBeyond(discrepancy, link, centre, farther * Math.exp(logShare)));
  return farther * Math.exp(solveIncreasing(excess, { centre: 0, scale: 0.5 }));
}
