import { solveIncreasing } from "./solve";

/** A place where a function changes, and the width over which it does. */
export type Landmark = { centre: number; scale: number };

/**
 * The variable u = Σ asinh((x − centre) / width) over some landmarks. Equal steps in u are fine near every landmark
 * and grow geometrically away from them, so one uniform rule resolves narrow spikes and heavy tails together.
 */
export interface Coordinate {
  readonly landmarks: readonly Landmark[];
  /** dx/du at the point that `toX` last returned. */
  slope: number;
  toU(x: number): number;
  toX(u: number): number;
}

/** A landmark's width in the coordinate, in units of its scale. */
const STRETCH = 2;

class Stretched implements Coordinate {
  slope = 0;
  private readonly centres: number[];
  private readonly widths: number[];

  /** The narrowest landmark comes first. */
  constructor(readonly landmarks: readonly Landmark[]) {
    this.centres = landmarks.map(({ centre }) => centre);
    this.widths = landmarks.map(({ scale }) => STRETCH * scale);
  }

  toU(x: number): number {
    let u = 0;
    for (let i = 0; i < this.centres.length; i++) u += Math.asinh((x - this.centres[i]!) / this.widths[i]!);
    return u;
  }

  toX(u: number): number {
    if (this.centres.length > 2) return this.search(u);
    const centre = this.centres[0]!;
    const width = this.widths[0]!;
    const total = Math.exp(u);
    if (this.centres.length === 1) {
      this.slope = (width * (total + 1 / total)) / 2;
      return centre + (width * (total - 1 / total)) / 2;
    }
    // With two landmarks, the exponential of the first term solves a quadratic.
    const otherWidth = this.widths[1]!;
    const ratio = width / otherWidth;
    const gap = (centre - this.centres[1]!) / otherWidth;
    const root = Math.sqrt(gap * gap + (ratio + 1 / total) * (ratio + total));
    const first = gap > 0 ? (ratio + total) / (root + gap) : (root - gap) / (ratio + 1 / total);
    const second = total / first;
    this.slope = 0.5 / (1 / (width * (first + 1 / first)) + 1 / (otherWidth * (second + 1 / second)));
    return centre + (width * (first - 1 / first)) / 2;
  }

  private search(u: number): number {
    const x = solveIncreasing((at) => this.toU(at) - u, this.landmarks[0]!, 1e-12);
    let density = 0;
    for (let i = 0; i < this.centres.length; i++)
      density += 1 / Math.hypot(x - this.centres[i]!, this.widths[i]!);
    this.slope = 1 / density;
    return x;
  }
}

/** Leaves out each landmark that a narrower one already resolves. */
export function coordinateFor(landmarks: readonly Landmark[]): Coordinate {
  const kept: Landmark[] = [];
  for (const landmark of landmarks.toSorted((a, b) => a.scale - b.scale)) {
    if (kept.every(({ centre }) => Math.abs(centre - landmark.centre) > landmark.scale)) kept.push(landmark);
  }
  return new Stretched(kept);
}
