import type { Landmark } from "../numerics/coordinate";
import { softplus } from "../numerics/special";

/** An increasing function of θ that is linear far below, and linear or bounded far above. */
export type Scale = { at(theta: number): number; boundedAbove: boolean; landmarks: Landmark[] };

/** A scale's value itself (exponent 0), its exponential (1), or the reciprocal of that (−1). */
export type Quantity = { scale: Scale; exponent: -1 | 0 | 1 };

export const LINK_SCALE: Scale = { at: (theta) => theta, boundedAbove: false, landmarks: [] };

/** The logarithm of `ceiling` · logistic(θ − midpoint). */
export const logLogisticScale = (midpoint: number, ceiling: number): Scale => ({
  at: (theta) => Math.log(ceiling) - softplus(midpoint - theta),
  boundedAbove: true,
  landmarks: [{ centre: midpoint, scale: 1.5 }],
});
export const LOG_PROBABILITY = logLogisticScale(0, 1);

export const THETA: Quantity = { scale: LINK_SCALE, exponent: 0 };
export const RATE: Quantity = { scale: LINK_SCALE, exponent: 1 };
export const PROBABILITY: Quantity = { scale: LOG_PROBABILITY, exponent: 1 };

export const valueOf = ({ scale, exponent }: Quantity, theta: number): number =>
  exponent === 0 ? scale.at(theta) : Math.exp(exponent * scale.at(theta));
