import { Series } from "./chebyshev";
import type { Landmark } from "./coordinate";
import { Panels } from "./interpolate";
import type { LogFunction } from "./quadrature";
import { solveIncreasing } from "./solve";

/** A positive function with one peak. Below `floor`, an upper bound may stand for its logarithm. */
export interface Peaked {
  readonly landmark: Landmark;
  logAt(x: number, floor?: number): number;
}

/**
 * What a family of similar functions shares: how many scales each way one series covers, and the number of terms that
 * the last of them needed.
 */
export type Core = { readonly reach: number; order: number };

/** A value, and the rise in one scale on the way out to it. */
type Chord = { value: number; rise: number };

const CHORD_GROWTH = 4;
const HIGHEST_ORDER = 18;
/** On the last two terms. They fall about tenfold each, so the series is good to eight decimals. */
const TOLERANCE = 5e-7;
const NEGLIGIBLE_TERM = 3e-9;

export const coreOf = (reach: number): Core => ({ reach, order: 12 });

function seriesFor(sample: LogFunction, core: Core): Series | undefined {
  const { reach, order } = core;
  const series = Series.through(sample, -reach, reach, order);
  if (series.isWithin(TOLERANCE)) {
    core.order = Math.min(Math.max(series.termsAbove(TOLERANCE / 4), 3) + 2, HIGHEST_ORDER);
    return series.trim(NEGLIGIBLE_TERM);
  }
  core.order = Math.min(order + 4, HIGHEST_ORDER);
  return order < HIGHEST_ORDER ? seriesFor(sample, core) : undefined;
}

/** A cheap stand-in for a costly, concave log function. Most are so near a parabola that one short series covers their mass. */
export class Bell implements Peaked {
  private readonly centre: number;
  private readonly scale: number;
  private readonly reach: number;
  private readonly series: Series | undefined;
  private readonly panels: Panels;
  /** At each end of the core, and then ever farther out. */
  private readonly chords: Chord[] = [];

  /** `landmark` may later be replaced by a better one. */
  constructor(
    private readonly logF: LogFunction,
    public landmark: Landmark,
    core: Core,
  ) {
    const { centre, scale } = landmark;
    const sample = (z: number) => logF(centre + scale * z);
    this.centre = centre;
    this.scale = scale;
    this.reach = core.reach;
    this.series = seriesFor(sample, core);
    this.panels = new Panels(sample, core.reach, 2);
  }

  logAt(x: number, floor = -Infinity): number {
    const z = (x - this.centre) / this.scale;
    return this.series && Math.abs(z) <= this.reach ? this.series.at(z) : this.outside(x, z, floor);
  }

  private outside(x: number, z: number, floor: number): number {
    const sign = z < 0 ? -1 : 1;
    // A concave function lies below each of its chords, extended. A lopsided one may not start to fall within the core.
    for (let ring = 0, at = this.reach; floor > -Infinity && at < sign * z; ring++, at *= CHORD_GROWTH) {
      const { value, rise } = (this.chords[2 * ring + (sign + 1) / 2] ??= this.chord(sign, at));
      const bound = value + rise * (sign * z - at);
      if (bound < floor) return bound;
    }
    const series = this.panels.seriesAt(z);
    return series ? series.at(z) : this.logF(x);
  }

  private chord(sign: number, at: number): Chord {
    const series = at === this.reach ? this.series : undefined;
    const logAt = (z: number) => series?.at(z) ?? this.logF(this.centre + this.scale * z);
    const length = at / this.reach;
    const value = logAt(sign * at);
    return { value, rise: (value - logAt(sign * (at - length))) / length };
  }
}

/** A guess is kept if the function rises by less than this over one scale there. */
const STEEPEST = 3;

/**
 * The stand-in about a guess at the peak, or about the peak itself if the guess is poor. Its scale is then at most
 * `widest`, because a broad peak can stand beside a cliff.
 */
export function bellNear(logF: LogFunction, guess: Landmark, core: Core, widest: number): Bell {
  const { scale } = guess;
  const fall = (f: LogFunction, x: number) => (f(x - scale) - f(x + scale)) / 2;
  const bell = new Bell(logF, guess, core);
  if (Math.abs(fall((x) => bell.logAt(x), guess.centre)) < STEEPEST) return bell;
  const centre = solveIncreasing((x) => Math.asinh(fall(logF, x)), guess, 0.1);
  const bend = 2 * logF(centre) - logF(centre - scale) - logF(centre + scale);
  return new Bell(
    logF,
    { centre, scale: Math.min(bend > 0 ? scale / Math.sqrt(bend) : scale, widest) },
    core,
  );
}
