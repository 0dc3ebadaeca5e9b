import { Beta } from "../distributions/beta";
import type { Component } from "../distributions/component";
import { Gamma } from "../distributions/gamma";
import type { ArmSize } from "../schema/types";
import { amountOf } from "./sizes";

/** Masses below this share of the largest are left out. */
const NEGLIGIBLE = 1e-13;

/**
 * Masses on 0, 1, … `top` in which each is the one before times exp(θ) and a falling factor. Without a `prior` they are
 * the binomial or Poisson probabilities. With one, they are what each further event adds to the posterior probability
 * above θ (DLMF 8.8.6 and 8.17.19).
 */
export class Ladder {
  readonly masses: Float64Array;
  first = 0;
  last = 0;
  private readonly factors: Float64Array;

  constructor(
    size: ArmSize,
    readonly top: number,
    prior?: Component,
  ) {
    const amount = amountOf(size);
    const [shape, head, fall] =
      prior instanceof Beta
        ? [prior.a, amount + prior.b - 1, 1]
        : prior instanceof Gamma
          ? [prior.shape, amount + prior.rate, 0]
          : [0, amount, Number("n" in size)];
    this.masses = new Float64Array(top + 1);
    this.factors = new Float64Array(top);
    for (let rung = 0; rung < top; rung++) this.factors[rung] = (head - fall * rung) / (shape + rung + 1);
  }

  /** Fills `masses` from `first` to `last`, up to a constant, and returns their sum. */
  spread(theta: number): number {
    const { masses, factors, top } = this;
    const odds = Math.exp(theta);
    let mode = 0;
    for (let high = top; mode < high;) {
      const middle = (mode + high) >> 1;
      if (factors[middle]! * odds > 1) mode = middle + 1;
      else high = middle;
    }
    let total = (masses[mode] = 1);
    let rung = mode;
    for (let mass = 1; rung < top && mass > NEGLIGIBLE; total += mass) {
      mass *= factors[rung]! * odds;
      masses[++rung] = mass;
    }
    this.last = rung;
    rung = mode;
    for (let mass = 1; rung > 0 && mass > NEGLIGIBLE; total += mass) {
      mass *= 1 / (factors[--rung]! * odds);
      masses[rung] = mass;
    }
    this.first = rung;
    return total;
  }
}
