import type { Landmark } from "../numerics/coordinate";
import { Beta } from "./beta";
import {
  type Absent,
  CLOSED_FORM_RESOLUTION,
  type Component,
  type Decays,
  type Moments,
  type Side,
  sideOf,
} from "./component";
import { type Quantity, THETA } from "./quantity";

export const HEAVY_TAILS: Absent = {
  reason: "It does not exist, because the distribution's tails are too heavy.",
};

/** Student's t with a location and a scale. */
export class Student implements Component {
  readonly resolution = CLOSED_FORM_RESOLUTION;
  readonly landmarks: [Landmark];
  readonly decays: Decays;
  private readonly width: number;
  private readonly logPeak: number;
  /** The distribution of 1 / (1 + (distance / width)²). */
  private readonly closeness: Beta;

  constructor(
    readonly location: number,
    scale: number,
    readonly degrees: number,
  ) {
    this.width = scale * Math.sqrt(degrees);
    this.closeness = new Beta(degrees / 2, 0.5);
    // The two densities agree, through the change of variable, at the beta's mode.
    this.logPeak =
      this.closeness.logDensity(Math.log(degrees)) -
      Math.log(scale) +
      ((degrees + 1) / 2) * Math.log1p(1 / degrees);
    this.landmarks = [{ centre: location, scale: this.width / Math.sqrt(degrees + 3) }];
    const decay = { rate: 0, power: degrees + 1 };
    this.decays = { below: decay, above: decay };
  }

  logDensity(theta: number): number {
    const distance = (theta - this.location) / this.width;
    return this.logPeak - ((this.degrees + 1) / 2) * Math.log1p(distance * distance);
  }

  tail(theta: number, side: Side): number {
    const distance = (theta - this.location) / this.width;
    const outer = this.closeness.tail(-2 * Math.log(Math.abs(distance)), "below") / 2;
    return sideOf(outer, distance < 0 ? "below" : "above", side);
  }

  moments(quantity: Quantity): Moments | undefined {
    if (quantity !== THETA) return undefined;
    return {
      mean: this.degrees > 1 ? this.location : HEAVY_TAILS,
      variance: this.degrees > 2 ? this.width ** 2 / (this.degrees - 2) : HEAVY_TAILS,
    };
  }
}
