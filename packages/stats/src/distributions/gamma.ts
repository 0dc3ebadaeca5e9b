import { lowerTailRatio, upperGammaRatio } from "../numerics/continued-fractions";
import type { Landmark } from "../numerics/coordinate";
import { logGammaPeak } from "../numerics/special";
import {
  CLOSED_FORM_RESOLUTION,
  type Component,
  type Decays,
  exponential,
  FAST,
  type Moments,
  type Side,
  sideOf,
  type Statistic,
} from "./component";
import { type Quantity, RATE } from "./quantity";

/** The logarithm of a Gamma(shape, rate) variable. */
export class Gamma implements Component {
  readonly resolution = CLOSED_FORM_RESOLUTION;
  readonly landmarks: [Landmark];
  readonly decays: Decays;
  private readonly mode: number;
  private readonly logPeak: number;

  constructor(
    readonly shape: number,
    readonly rate: number,
  ) {
    this.mode = Math.log(shape / rate);
    this.logPeak = logGammaPeak(shape);
    const edge = Math.max(shape, 1);
    this.landmarks = [{ centre: Math.log(edge / rate), scale: 1 / Math.sqrt(edge + 1) }];
    this.decays = { below: exponential(shape), above: FAST };
  }

  logDensity(theta: number): number {
    // Finite everywhere, so that the function can be interpolated and its steepness compared.
    const distance = Math.min(theta - this.mode, 300);
    return this.logPeak + this.shape * (distance - Math.expm1(distance));
  }

  tail(theta: number, side: Side): number {
    const density = Math.exp(this.logDensity(theta));
    const x = this.rate * Math.exp(theta);
    if (x < this.shape + 1) return sideOf(density * lowerTailRatio(this.shape, x, 0), "below", side);
    return sideOf(density === 0 ? 0 : density * upperGammaRatio(this.shape, x), "above", side);
  }

  conjugate(data: Statistic): Gamma | undefined {
    return data.kind === "poisson"
      ? new Gamma(this.shape + data.events, this.rate + data.exposure)
      : undefined;
  }

  moments(quantity: Quantity): Moments | undefined {
    return quantity === RATE
      ? { mean: this.shape / this.rate, variance: this.shape / this.rate ** 2 }
      : undefined;
  }
}

export const chiSquaredAbove = (statistic: number, degrees: number): number =>
  statistic > 0 ? new Gamma(degrees / 2, 0.5).tail(Math.log(statistic), "above") : 1;
