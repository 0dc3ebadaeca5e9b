import { Series } from "./chebyshev";
import { coordinateFor, type Landmark } from "./coordinate";
import type { LogFunction } from "./quadrature";

const TOLERANCE = 8e-8;
/** A panel whose values lie this far below the centre's is seldom needed. */
const REMOTE = 30;
/** Such a panel is split only after this many calls, which is about what splitting costs. */
const PATIENCE = 36;
const CORE_WIDTH = 1.5;
const MOST_PARTS = 256;

/** Once sampled, a panel has a series that fits, or a number of exact calls left before it has halves. */
type Panel = { start: number; end: number; series?: Series; callsLeft?: number; halves?: [Panel, Panel] };

/** Polynomials for a function on either side of 0, fitted when first asked for. Each panel is `growth` times as wide as the last. */
export class Panels {
  private readonly outer: Panel[] = [];
  private atCentre?: number;

  constructor(
    private readonly sample: LogFunction,
    private readonly width: number,
    private readonly growth: number,
  ) {}

  /** Absent where no polynomial fits, and the function itself must be called. */
  seriesAt(u: number): Series | undefined {
    for (let panel = this.outerPanel(u); ;) {
      if (!panel.series && panel.callsLeft === undefined) this.fill(panel);
      if (panel.series) return panel.series;
      if (panel.callsLeft) {
        panel.callsLeft--;
        return undefined;
      }
      const middle = (panel.start + panel.end) / 2;
      panel.halves ??= [
        { start: panel.start, end: middle },
        { start: middle, end: panel.end },
      ];
      panel = panel.halves[u < middle ? 0 : 1];
    }
  }

  private fill(panel: Panel): void {
    const { start, end } = panel;
    const series = Series.through(this.sample, start, end);
    if (series.isWithin(TOLERANCE)) {
      panel.series = series;
      return;
    }
    this.atCentre ??= this.sample(0);
    const isNear = Math.max(series.at(start), series.at(end)) > this.atCentre - REMOTE;
    panel.callsLeft = end - start <= this.width / MOST_PARTS ? Infinity : isNear ? 0 : PATIENCE;
  }

  private outerPanel(u: number): Panel {
    let ring = 0;
    let near = 0;
    let far = this.width;
    for (let width = far; far < Math.abs(u); width *= this.growth) {
      near = far;
      far += width;
      ring++;
    }
    return u < 0
      ? (this.outer[2 * ring] ??= { start: -far, end: -near })
      : (this.outer[2 * ring + 1] ??= { start: near, end: far });
  }
}

/**
 * A cheap stand-in for a costly, smooth log function. Where no polynomial fits to seven decimals the function itself is
 * called, so the stand-in is as accurate far in a tail as at the centre. A `growth` of 1 suits a function that gets
 * dearer far out.
 */
export function interpolate(logF: LogFunction, landmark: Landmark, growth = 2): LogFunction {
  const coordinate = coordinateFor([landmark]);
  const panels = new Panels((u) => logF(coordinate.toX(u)), CORE_WIDTH, growth);
  return (x) => {
    const u = coordinate.toU(x);
    const series = Number.isFinite(u) ? panels.seriesAt(u) : undefined;
    return series ? series.at(u) : logF(x);
  };
}
