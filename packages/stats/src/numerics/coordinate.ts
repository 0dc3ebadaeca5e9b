import { solveIncreasing } from "./solve";

/** A place where a function changes, and the width over which it does. */
export type Landmark = { centre: number; scale: number };

/** A landmark's width in the coordinate, in units of its scale. */
const STRETCH = 2.5;
/** A narrower landmark within this many of its scales resolves a landmark too. */
const NEARBY = 2;

/**
 * The variable u = Σ asinh((x − centre) / width) over some landmarks. Equal steps in u are fine near every landmark
 * and grow geometrically away from them, so one uniform rule resolves narrow spikes and heavy tails together.
 */
export class Coordinate {
  /** dx/du at the point that `toX` last returned. */
  slope = NaN;
  /** The least and greatest u of a landmark. */
  readonly lowest: number = Infinity;
  readonly highest: number = -Infinity;
  private last = { u: 0, term: 0, rate: 1 };

  /** The narrowest landmark comes first. */
  constructor(private readonly landmarks: readonly Landmark[]) {
    for (const { centre } of landmarks) {
      const u = this.toU(centre);
      this.lowest = Math.min(this.lowest, u);
      this.highest = Math.max(this.highest, u);
    }
  }

  toU(x: number): number {
    let u = 0;
    for (const { centre, scale } of this.landmarks) u += Math.asinh((x - centre) / (STRETCH * scale));
    return u;
  }

  toX(u: number): number {
    const { landmarks } = this;
    if (landmarks.length > 2) return this.search(u);
    const { centre, scale } = landmarks[0]!;
    const width = STRETCH * scale;
    const total = Math.exp(u);
    if (landmarks.length === 1) {
      this.slope = (width * (total + 1 / total)) / 2;
      return centre + (width * (total - 1 / total)) / 2;
    }
    // With two landmarks, the exponential of the first term solves a quadratic.
    const other = landmarks[1]!;
    const ratio = scale / other.scale;
    const gap = (centre - other.centre) / (STRETCH * other.scale);
    const leading = ratio + 1 / total;
    const root = Math.sqrt(gap * gap + leading * (ratio + total));
    const first = gap > 0 ? (ratio + total) / (root + gap) : (root - gap) / leading;
    const second = total / first;
    const firstCosh = first + 1 / first;
    const secondCosh = second + 1 / second;
    this.slope = (width * firstCosh * secondCosh) / (2 * (secondCosh + ratio * firstCosh));
    return centre + (width * (first - 1 / first)) / 2;
  }

  /** Solves for the first landmark's term, starting from the last point, which is usually the one before. */
  private search(u: number): number {
    const { centre, scale } = this.landmarks[0]!;
    const width = STRETCH * scale;
    const { term, rate } = this.last;
    const start = { centre: term + rate * (u - this.last.u), scale: rate };
    const found = solveIncreasing((t) => this.toU(centre + width * Math.sinh(t)) - u, start, 1e-11);
    const x = centre + width * Math.sinh(found);
    let density = 0;
    for (const other of this.landmarks)
      density += 1 / Math.sqrt((x - other.centre) ** 2 + (STRETCH * other.scale) ** 2);
    this.slope = 1 / density;
    this.last = { u, term: found, rate: this.slope / (width * Math.cosh(found)) };
    return x;
  }
}

/** Leaves out each landmark that a narrower one already resolves. */
export function coordinateFor(landmarks: readonly Landmark[]): Coordinate {
  const isOrdered = landmarks.every(({ scale }, i) => i === 0 || landmarks[i - 1]!.scale <= scale);
  const kept: Landmark[] = [];
  for (const landmark of isOrdered ? landmarks : landmarks.toSorted((a, b) => a.scale - b.scale)) {
    if (kept.every(({ centre }) => Math.abs(centre - landmark.centre) > NEARBY * landmark.scale))
      kept.push(landmark);
  }
  return new Coordinate(kept);
}
