import type { Landmark } from "../numerics/coordinate";
import type { Quantity } from "./quantity";

export type Side = "below" | "above";

/** Far out, a function falls like exp(−rate·|θ|) · |θ|^−power. This decides which moments exist. */
export type Decay = { rate: number; power: number };
export type Decays = Record<Side, Decay>;
export const FAST: Decay = { rate: Infinity, power: 0 };
export const exponential = (rate: number): Decay => ({ rate, power: 0 });

/** Stands where a figure does not exist. */
export type Absent = { reason: string };
export type Maybe = number | Absent;
export type Moments = { mean: Maybe; variance: Maybe };

/** What conjugate updating needs to know about some data. */
export type Statistic =
  | { kind: "binomial"; events: number; failures: number }
  | { kind: "poisson"; events: number; exposure: number }
  | { kind: "normal"; estimate: number; se: number };

/** The probability of some data as a function of the parameter θ, on the link scale. */
export interface Likelihood {
  readonly landmark: Landmark;
  readonly decays: Decays;
  readonly statistic?: Statistic;
  logAt(theta: number): number;
}

/** Whether the likelihood stays level at one end, as it does with no events or only events. */
export const isOpenEnded = ({ decays }: Likelihood): boolean =>
  Object.values(decays).some(({ rate, power }) => rate === 0 && power === 0);

/** One smooth distribution of a parameter θ on its link scale. A `Distribution` is a mixture of these. */
export interface Component {
  readonly landmarks: readonly Landmark[];
  /** Tail probabilities below this have no correct digits. */
  readonly resolution: number;
  /** The probability of lying strictly on one side of θ. */
  tail(theta: number, side: Side): number;
  readonly decays: Decays;
  logDensity(theta: number): number;
  /** A cheaper stand-in for questions about the distribution itself. It is right wherever there is mass, but not beyond. */
  readonly bulk?: Component;
  /** The posterior, where it has a closed form. */
  conjugate?(statistic: Statistic): Component | undefined;
  /** The moments, where they have a closed form. */
  moments?(quantity: Quantity): Moments | undefined;
}

export const CLOSED_FORM_RESOLUTION = 1e-280;

/** Picks a side, given the probability of one of them. */
export const sideOf = (probability: number, known: Side, wanted: Side): number => {
  const bounded = Math.min(probability, 1);
  return known === wanted ? bounded : 1 - bounded;
};
