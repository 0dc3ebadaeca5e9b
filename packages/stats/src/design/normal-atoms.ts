import { FLAT, type Prior } from "../distributions/distribution";
import { Normal } from "../distributions/normal";
import type { Atoms } from "./lattice";

export const isConjugateNormal = (prior: Prior): boolean =>
  prior === FLAT || prior.every(({ component }) => component instanceof Normal);

/** The posterior of a normal mixture or a flat prior, given an estimate with a known standard error. */
export class NormalAtoms implements Atoms {
  readonly first = 0;
  readonly last: number;
  readonly weights: Float64Array;
  readonly centres: Float64Array;
  readonly variances: Float64Array;
  private readonly parts: { mean: number; onData: number; logScale: number; precision: number }[];

  constructor(prior: Prior, se: number) {
    this.parts =
      prior === FLAT
        ? [{ mean: 0, onData: 1, logScale: 0, precision: 0 }]
        : prior.map(({ logWeight, component }) => {
            const { mean, sd } = component as Normal;
            const precision = 1 / (sd * sd + se * se);
            return {
              mean,
              onData: sd * sd * precision,
              logScale: logWeight + Math.log(precision) / 2,
              precision,
            };
          });
    this.last = this.parts.length - 1;
    this.variances = Float64Array.from(this.parts, ({ onData }) => onData * se * se);
    this.centres = this.variances.slice();
    this.weights = this.variances.slice();
  }

  observe(estimate: number): number {
    const { parts, weights, centres } = this;
    let peak = -Infinity;
    for (let index = 0; index < parts.length; index++) {
      const { mean, onData, logScale, precision } = parts[index]!;
      const gap = estimate - mean;
      centres[index] = onData < 0.5 ? mean + onData * gap : estimate - (1 - onData) * gap;
      peak = Math.max(peak, (weights[index] = logScale - (precision * gap * gap) / 2));
    }
    if (parts.length === 1) {
      weights[0] = 1;
      return peak;
    }
    let total = 0;
    for (let index = 0; index < parts.length; index++)
      total += weights[index] = Math.exp(weights[index]! - peak);
    for (let index = 0; index < parts.length; index++) weights[index]! /= total;
    return peak + Math.log(total);
  }
}
