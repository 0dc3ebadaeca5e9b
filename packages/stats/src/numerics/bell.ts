import { Series } from "./chebyshev";
import type { Landmark } from "./coordinate";
import { fits, Panels } from "./interpolate";
import type { LogFunction } from "./quadrature";

/** A positive function with one peak. Below `floor`, an upper bound may stand for its logarithm. */
export interface Peaked {
  readonly landmark: Landmark;
  logAt(x: number, floor?: number): number;
}

/** In scales. */
const CORE = 9;
const CORE_ORDER = 14;
const NEGLIGIBLE_TERM = 1e-9;

/** A cheap stand-in for a costly, concave log function. Most are so near a parabola that one short series covers their mass. */
export class Bell implements Peaked {
  private readonly core?: Series;
  private readonly panels: Panels;
  /** The value at each end of the core, and its rise over the last scale. */
  private edges?: { value: number; rise: number }[];

  constructor(
    private readonly logF: LogFunction,
    readonly landmark: Landmark,
  ) {
    const { centre, scale } = landmark;
    const sample = (z: number) => logF(centre + scale * z);
    const series = Series.through(sample, -CORE, CORE, CORE_ORDER);
    this.core = fits(series) ? series.trim(NEGLIGIBLE_TERM) : undefined;
    this.panels = new Panels(sample, CORE, 2);
  }

  logAt(x: number, floor = -Infinity): number {
    const z = (x - this.landmark.centre) / this.landmark.scale;
    const beyond = Math.abs(z) - CORE;
    if (beyond <= 0 && this.core) return this.core.at(z);
    if (beyond > 0 && floor > -Infinity) {
      // A concave function lies below each of its chords, extended.
      const { value, rise } = (this.edges ??= [this.edge(-1), this.edge(1)])[z < 0 ? 0 : 1]!;
      if (value + rise * beyond < floor) return value + rise * beyond;
    }
    const series = this.panels.seriesAt(z);
    return series ? series.at(z) : this.logF(x);
  }

  private edge(sign: number) {
    const at = (z: number) => this.core?.at(z) ?? this.logF(this.landmark.centre + this.landmark.scale * z);
    const value = at(sign * CORE);
    return { value, rise: value - at(sign * (CORE - 1)) };
  }
}
