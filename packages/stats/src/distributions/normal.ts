import type { Landmark } from "../numerics/coordinate";
import { LOG_SQRT_2PI, normalBelow } from "../numerics/special";
import {
  CLOSED_FORM_RESOLUTION,
  type Component,
  FAST,
  type Moments,
  type Side,
  type Statistic,
} from "./component";
import { type Quantity, THETA } from "./quantity";

const DECAYS = { below: FAST, above: FAST };

/** With a standard deviation of 0 it is a known value, whose "density" is its probability. */
export class Normal implements Component {
  readonly resolution = CLOSED_FORM_RESOLUTION;
  readonly landmarks: [Landmark];
  readonly decays = DECAYS;
  private readonly logPeak: number;

  constructor(
    readonly mean: number,
    readonly sd: number,
  ) {
    this.landmarks = [{ centre: mean, scale: sd }];
    this.logPeak = sd === 0 ? 0 : -Math.log(sd) - LOG_SQRT_2PI;
  }

  logDensity(theta: number): number {
    const z = theta === this.mean ? 0 : (theta - this.mean) / this.sd;
    return this.logPeak - 0.5 * z * z;
  }

  tail(theta: number, side: Side): number {
    const excess = side === "below" ? theta - this.mean : this.mean - theta;
    return this.sd === 0 ? Number(excess > 0) : normalBelow(excess / this.sd);
  }

  conjugate(data: Statistic): Normal | undefined {
    if (data.kind !== "normal") return undefined;
    if (data.se === 0) return new Normal(data.estimate, 0);
    const spread = Math.hypot(this.sd, data.se);
    const gap = data.estimate - this.mean;
    // Measured from the more certain of the two, which a far, vague one must not blur.
    const mean =
      this.sd < data.se
        ? this.mean + gap * (this.sd / spread) ** 2
        : data.estimate - gap * (data.se / spread) ** 2;
    return new Normal(mean, (this.sd * data.se) / spread);
  }

  moments(quantity: Quantity): Moments | undefined {
    return quantity === THETA ? { mean: this.mean, variance: this.sd ** 2 } : undefined;
  }
}
