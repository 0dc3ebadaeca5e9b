import { LOG, LOGIT, type Link } from "../distributions/link";
import { THETA, RATE, type Quantity } from "../distributions/quantity";
import { logistic } from "../numerics/special";
import type { ComponentSpec } from "../schema/types";

/**
 * A conjugate family, by its mode on the link scale and a size that grows with its information. About any origin, a
 * member's log density is a constant, plus `slope` times the distance, plus `bend` times that of the member of size 1
 * whose mode is the origin.
 */
export type ConjugateFamily = {
  spec(mode: number, size: number): ComponentSpec;
  slope(mode: number, size: number, origin: number): number;
  bend(mode: number, size: number, origin: number): number;
  /** A prior's divergence from every member is infinite unless it has this moment. */
  needs: [Quantity, number];
  /** No member reaches farther than this above the prior's centre. */
  reach: number;
};

const BETA: ConjugateFamily = {
  spec: (mode, size) => ({ family: "beta", a: size * logistic(mode), b: size * logistic(-mode) }),
  slope: (mode, size, origin) => -size * logistic(mode) * logistic(-origin) * Math.expm1(origin - mode),
  bend: (_, size) => size,
  needs: [THETA, 1],
  reach: Infinity,
};

const GAMMA: ConjugateFamily = {
  spec: (mode, size) => ({ family: "gamma", shape: size, rate: size * Math.exp(-mode) }),
  slope: (mode, size, origin) => -size * Math.expm1(origin - mode),
  bend: (mode, size, origin) => size * Math.exp(origin - mode),
  needs: [RATE, 1],
  reach: 6,
};

const NORMAL: ConjugateFamily = {
  spec: (mode, size) => ({ family: "normal", mean: mode, sd: 1 / Math.sqrt(size) }),
  slope: (mode, size, origin) => size * (mode - origin),
  bend: (_, size) => size,
  needs: [THETA, 2],
  reach: Infinity,
};

export const familyFor = (link: Link): ConjugateFamily =>
  link === LOGIT ? BETA : link === LOG ? GAMMA : NORMAL;
