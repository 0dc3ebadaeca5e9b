import type { Landmark } from "../numerics/coordinate";
import { softplus } from "../numerics/special";
import type { Contrast, Pairing } from "./contrast";

/** One arm's side of a pairing: θ = sign · log(exp(sign · (v + shift)) + exp(sign · limit)). */
class Branch {
  /** log(dθ/dv) at the point that `at` last returned. */
  logSlope = 0;

  constructor(
    private readonly sign: 1 | -1,
    private readonly shift: number,
    readonly limit: number,
  ) {}

  at(v: number): number {
    const straight = v + this.shift;
    if (!Number.isFinite(this.limit)) return straight;
    const bend = softplus(this.sign * (this.limit - straight));
    this.logSlope = -bend;
    return straight + this.sign * bend;
  }

  /** The inverse of `at`. Infinite at and past the limit. */
  back(theta: number): number {
    if (!Number.isFinite(this.limit)) return theta - this.shift;
    const clearance = Math.max(this.sign * (theta - this.limit), 0);
    return theta + this.sign * Math.log(-Math.expm1(-clearance)) - this.shift;
  }

  /** A landmark in v. One past the limit moves to where its distribution's tail enters the range. */
  trace({ centre, scale }: Landmark): Landmark {
    const clearance = Math.max(this.sign * (centre - this.limit), scale / 2);
    const slope = -Math.expm1(-clearance);
    const theta = Number.isFinite(clearance) ? this.limit + this.sign * clearance : centre;
    return { centre: theta + this.sign * Math.log(slope) - this.shift, scale: scale / slope };
  }

  /** The bend, where a wide distribution would otherwise be sampled too coarsely. */
  bend(landmarks: Landmark[]): Landmark[] {
    const centre = this.limit - this.shift;
    const isFar = landmarks.every((landmark) => Math.abs(landmark.centre - centre) > 30);
    return Number.isFinite(centre) && isFar ? [{ centre, scale: 1.5 }] : [];
  }
}

/** The treatment's side, then the control's. The whole shift goes to the second, so that a huge gap cannot blur the first. */
export const branchesOf = (gap: number, { shift, floor, ceiling }: Pairing): [Branch, Branch] =>
  gap >= 0
    ? [new Branch(1, 0, floor), new Branch(-1, -shift, ceiling)]
    : [new Branch(-1, 0, ceiling), new Branch(1, shift, floor)];

/** The treatment's value that lies a gap from the control's, on the link scale. Infinite from the `limit` on. */
export type Partner = { at(control: number): number; limit: number };

export function partnerOf(contrast: Contrast, gap: number): Partner {
  const pairing = contrast.pairing(Math.abs(gap));
  if (!pairing) return { at: () => gap * Infinity, limit: -gap * Infinity };
  const [treatment, control] = branchesOf(gap, pairing);
  return { at: (theta) => treatment.at(control.back(theta)), limit: control.limit };
}
