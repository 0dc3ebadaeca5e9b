import type { Component, Likelihood } from "../distributions/component";
import type { Link } from "../distributions/link";
import type { Arm, ArmSize, Model, PriorSpec } from "../schema/types";

export type Variance = Model["variance"];

/** Some data, as the engine uses them. */
export type Evidence = {
  likelihood: Likelihood;
  /** The likelihood scaled to unit area on the response scale: the posterior under a flat prior. */
  shape: Component;
};

/** One arm's outcome Y: its events, mean or estimate. */
export type Observation = Evidence & {
  outcome: number;
  /** The usual estimate, on the response scale. */
  estimate: number;
  /** The variance of the estimate on the link scale; Infinity where there are no events to give one. */
  linkVariance: number;
  /** P(Y ≤ outcome | θ) is this distribution's probability above θ. Absent when it is certain. */
  upperLimit?: Component;
  /** P(Y ≥ outcome | θ) is this distribution's probability below θ. Absent when it is certain. */
  lowerLimit?: Component;
};

/** What is particular to one kind of outcome. */
export interface Endpoint<Figures extends Arm = Arm, Size extends ArmSize = ArmSize> {
  link: Link;
  /** Whether outcomes are whole numbers. */
  discrete: boolean;
  observe(arm: Figures, variance: Variance): Observation;
  /** The product of the studies' likelihoods, each raised to its positive discount. */
  pool(studies: { arm: Figures; discount: number }[]): Evidence;
  /** An arm of this size with this outcome. */
  withOutcome(size: Size, outcome: number): Figures;
  /** The outcome's mean and variance in an arm of this size, given the parameter on the response scale. */
  sampling(size: Size, response: number): { mean: number; variance: number; most: number };
  /** The size of an observed arm. */
  sizeOf(arm: Figures): Size;
  /** How many observations, or units of exposure, would give an estimate with this mean and variance. */
  sampleSize(mean: number, variance: number, referenceSd: number): number;
  /** A prior that says next to nothing beside this arm. */
  referencePrior(arm: Figures): PriorSpec;
}
