import {
  CLOSED_FORM_RESOLUTION,
  type Component,
  type Decay,
  type Decays,
  exponential,
  FAST,
  type Moments,
  type Side,
  sideOf,
} from "../../distributions/component";
import { type Quantity, RATE } from "../../distributions/quantity";
import { HEAVY_TAILS } from "../../distributions/student";
import type { Landmark } from "../../numerics/coordinate";
import { LOG_SQRT_2PI, normalBelow } from "../../numerics/special";
import type { HeterogeneitySpec } from "../../schema/types";

/** The logarithm of a half-normal or half-Cauchy standard deviation τ. */
export class HeterogeneityPrior implements Component {
  readonly resolution = CLOSED_FORM_RESOLUTION;
  readonly landmarks: [Landmark];
  readonly decays: Decays;
  readonly scale: number;
  readonly isHeavy: boolean;

  constructor({ family, scale }: HeterogeneitySpec) {
    this.scale = scale;
    this.isHeavy = family === "halfCauchy";
    this.landmarks = [{ centre: Math.log(scale), scale: 0.8 }];
    this.decays = this.decaysGiven(0);
  }

  /** Of log τ. Each study that has a peak in its likelihood makes a large τ less likely by a factor of τ. */
  decaysGiven(peaked: number): Decays {
    return { below: exponential(1), above: this.isHeavy ? exponential(1 + peaked) : FAST };
  }

  /** Of a new study's true value, on both sides. */
  predictiveDecay(peaked: number): Decay {
    return this.isHeavy ? { rate: 0, power: 2 + peaked } : { rate: 1 / this.scale, power: (peaked + 1) / 2 };
  }

  /** The heterogeneity above which a true value this far from the rest becomes less likely again. */
  mostFor(distance: number): number {
    return this.isHeavy ? distance : Math.min(distance, Math.sqrt(distance * this.scale));
  }

  /** The density of τ itself, times E[exp(order · Normal(0, τ²))]. The two can cancel, so they are taken together. */
  logAt(tau: number, order = 0): number {
    const { scale } = this;
    const square = (tau / scale) ** 2;
    if (this.isHeavy) return Math.log(2 / (Math.PI * scale * (1 + square))) + (order * tau) ** 2 / 2;
    return Math.log(2 / scale) - LOG_SQRT_2PI - (square / 2) * (1 - (order * scale) ** 2);
  }

  logDensity(logTau: number): number {
    return this.logAt(Math.exp(Math.min(logTau, 200))) + logTau;
  }

  tail(logTau: number, side: Side): number {
    const ratio = Math.exp(logTau) / this.scale;
    return sideOf(
      this.isHeavy ? (2 / Math.PI) * Math.atan(1 / ratio) : 2 * normalBelow(-ratio),
      "above",
      side,
    );
  }

  moments(quantity: Quantity): Moments | undefined {
    if (quantity !== RATE) return undefined;
    if (this.isHeavy) return { mean: HEAVY_TAILS, variance: HEAVY_TAILS };
    return { mean: this.scale * Math.sqrt(2 / Math.PI), variance: this.scale ** 2 * (1 - 2 / Math.PI) };
  }
}
