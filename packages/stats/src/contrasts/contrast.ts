import { LOG_PROBABILITY, PROBABILITY, type Quantity, RATE, THETA } from "../distributions/quantity";
import type { ContrastName, EndpointKind } from "../schema/types";

/**
 * The pairs of link-scale values whose contrast equals some gap, traced by one unbounded variable v:
 * larger = log(exp(v + shift) + exp(floor)), and smaller = −log(exp(−v) + exp(−ceiling)).
 * Integrating over v avoids the kinks where a shifted probability or rate would leave its range.
 */
export type Pairing = { shift: number; floor: number; ceiling: number };

/** Treatment minus control in some quantity; a ratio is such a difference of logarithms. */
export type Contrast = {
  quantity: Quantity;
  isRatio: boolean;
  /** For a gap of at least zero. Absent when no two values are that far apart. */
  pairing(gap: number): Pairing | undefined;
};

const UNBOUNDED = { shift: 0, floor: -Infinity, ceiling: Infinity };
const shifted = (gap: number): Pairing => ({ ...UNBOUNDED, shift: gap });

export const LINK_DIFFERENCE: Contrast = { quantity: THETA, isRatio: false, pairing: shifted };
const LINK_RATIO: Contrast = { quantity: THETA, isRatio: true, pairing: shifted };

const RISK_DIFFERENCE: Contrast = {
  quantity: PROBABILITY,
  isRatio: false,
  pairing: (gap) => {
    if (gap >= 1) return undefined;
    const floor = Math.log(gap) - Math.log1p(-gap);
    return { shift: -2 * Math.log1p(-gap), floor, ceiling: -floor };
  },
};

const RISK_RATIO: Contrast = {
  quantity: { scale: LOG_PROBABILITY, exponent: 0 },
  isRatio: true,
  pairing: (gap) => ({ ...UNBOUNDED, shift: gap, ceiling: -gap - Math.log(-Math.expm1(-gap)) }),
};

const RATE_DIFFERENCE: Contrast = {
  quantity: RATE,
  isRatio: false,
  pairing: (gap) => ({ ...UNBOUNDED, floor: Math.log(gap) }),
};

/** A value of the contrast as a difference in its quantity. */
export const gapOf = ({ isRatio }: Contrast, value: number): number => (isRatio ? Math.log(value) : value);

export function contrastFor(endpoint: EndpointKind, name: ContrastName): Contrast {
  if (endpoint === "binary")
    return { difference: RISK_DIFFERENCE, ratio: RISK_RATIO, oddsRatio: LINK_RATIO }[name];
  if (endpoint === "count") return name === "ratio" ? LINK_RATIO : RATE_DIFFERENCE;
  return LINK_DIFFERENCE;
}
