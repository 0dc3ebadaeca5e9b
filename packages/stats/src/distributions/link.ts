import { softplus } from "../numerics/special";
import { PROBABILITY, type Quantity, RATE, THETA } from "./quantity";

/** How a parameter's response scale relates to the unbounded scale θ on which it is computed. */
export type Link = {
  response: Quantity;
  /** ±Infinity at and beyond the ends of the response scale. */
  toLink(response: number): number;
  /** log(d response / dθ) */
  logSlope(theta: number): number;
};

export const IDENTITY: Link = { response: THETA, toLink: (value) => value, logSlope: () => 0 };

export const LOG: Link = {
  response: RATE,
  toLink: (rate) => Math.log(Math.max(rate, 0)),
  logSlope: (theta) => theta,
};

export const LOGIT: Link = {
  response: PROBABILITY,
  toLink: (probability) => Math.log(Math.max(probability, 0)) - Math.log1p(-Math.min(probability, 1)),
  logSlope: (theta) => -softplus(theta) - softplus(-theta),
};
