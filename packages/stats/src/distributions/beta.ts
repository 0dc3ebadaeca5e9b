import { lowerTailRatio } from "../numerics/continued-fractions";
import type { Landmark } from "../numerics/coordinate";
import { logGammaPeak, logistic } from "../numerics/special";
import {
  CLOSED_FORM_RESOLUTION,
  type Component,
  type Decays,
  exponential,
  type Moments,
  type Side,
  sideOf,
  type Statistic,
} from "./component";
import { PROBABILITY, type Quantity } from "./quantity";

/** The logit of a Beta(a, b) probability. */
export class Beta implements Component {
  readonly resolution = CLOSED_FORM_RESOLUTION;
  readonly landmarks: [Landmark];
  readonly decays: Decays;
  private readonly mode: number;
  private readonly logPeak: number;

  constructor(
    readonly a: number,
    readonly b: number,
  ) {
    this.mode = Math.log(a / b);
    this.logPeak = logGammaPeak(a) + logGammaPeak(b) - logGammaPeak(a + b);
    // A shape near zero gives a long plateau, and the place to resolve is its edge rather than the mode.
    const [left, right] = [Math.max(a, 1), Math.max(b, 1)];
    this.landmarks = [{ centre: Math.log(left / right), scale: Math.sqrt(1 / (left + 1) + 1 / (right + 1)) }];
    this.decays = { below: exponential(a), above: exponential(b) };
  }

  /** Written about the mode, so that a billion participants cost no digits. */
  logDensity(theta: number): number {
    const size = this.a + this.b;
    const rarer = Math.min(this.a, this.b);
    const distance = this.a <= this.b ? theta - this.mode : this.mode - theta;
    if (distance > 500) return this.logPeak - (size - rarer) * distance - size * Math.log(rarer / size);
    return this.logPeak + rarer * distance - size * Math.log1p((rarer / size) * Math.expm1(distance));
  }

  tail(theta: number, side: Side): number {
    const { a, b } = this;
    const density = Math.exp(this.logDensity(theta));
    if (theta < Math.log((a + 1) / (b + 1))) {
      const x = logistic(theta);
      return sideOf(density * lowerTailRatio(a, b * x, x), "below", side);
    }
    const x = logistic(-theta);
    return sideOf(density * lowerTailRatio(b, a * x, x), "above", side);
  }

  conjugate(data: Statistic): Beta | undefined {
    return data.kind === "binomial" ? new Beta(this.a + data.events, this.b + data.failures) : undefined;
  }

  moments(quantity: Quantity): Moments | undefined {
    if (quantity !== PROBABILITY) return undefined;
    const size = this.a + this.b;
    return { mean: this.a / size, variance: (this.a * this.b) / (size * size * (size + 1)) };
  }
}
