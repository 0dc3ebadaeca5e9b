import { type Component, type Side, sideOf } from "../distributions/component";
import { average, type Distribution } from "../distributions/distribution";
import { Normal } from "../distributions/normal";
import { integrate } from "../numerics/quadrature";
import { branchesOf } from "./branches";
import type { Contrast, Pairing } from "./contrast";

/** Detail finer than this share of its distance is not resolved, or rounding would blur the density itself. */
const FINEST_DETAIL = 1e-6;

const opposite = (side: Side): Side => (side === "below" ? "above" : "below");

/** P(first − second is on `side` of the gap), integrating the first's density against the second's tail. */
function pairTail(first: Component, second: Component, gap: number, pairing: Pairing, side: Side): number {
  const [own, other] = branchesOf(gap, pairing);
  const secondSide = opposite(side);
  const landmarks = first.landmarks.map((landmark) => own.trace(landmark));
  for (const landmark of second.landmarks) {
    const { centre, scale } = other.trace(landmark);
    landmarks.push({
      centre,
      scale: Math.max(scale, FINEST_DETAIL * Math.abs(centre - landmarks[0]!.centre)),
    });
  }
  const logTotal = integrate(
    (v) => first.logDensity(own.at(v)) + own.logSlope + Math.log(second.tail(other.at(v), secondSide)),
    [...landmarks, ...own.bend(landmarks), ...other.bend(landmarks)],
    second.resolution,
  );
  // Beyond its limit the first value decides the comparison by itself.
  const decided = Number.isFinite(own.limit) && side === (gap >= 0 ? "below" : "above");
  return Math.exp(logTotal) + (decided ? first.tail(own.limit, side) : 0);
}

/**
 * The probability that the contrast of two independent distributions is on one side of `gap`, which for a ratio is
 * a logarithm. The first is integrated over, so it should be the one with lighter tails.
 */
export function contrastTail(
  first: Distribution,
  second: Distribution,
  contrast: Contrast,
  gap: number,
  side: Side,
): number {
  const pairing = contrast.pairing(Math.abs(gap));
  if (!pairing) return sideOf(1, gap > 0 ? "below" : "above", side);
  return average(first, (a) =>
    average(second, (b) => {
      if (b instanceof Normal && b.sd === 0) return a.tail(b.mean + gap, side);
      if (a instanceof Normal && b instanceof Normal) {
        return new Normal(a.mean - b.mean, Math.hypot(a.sd, b.sd)).tail(gap, side);
      }
      return pairTail(a, b, gap, pairing, side);
    }),
  );
}
