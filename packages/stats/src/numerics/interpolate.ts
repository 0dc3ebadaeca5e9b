import { Series } from "./chebyshev";
import { coordinateFor, type Landmark } from "./coordinate";
import type { LogFunction } from "./quadrature";

const TOLERANCE = 8e-8;
/** A panel whose values lie this far below the centre's is seldom needed. */
const REMOTE = 30;
/** Such a panel is split only after this many calls, which is about what splitting costs. */
const PATIENCE = 36;
const CORE_WIDTH = 1.5;
const NARROWEST = CORE_WIDTH / 256;

/** Once sampled, a panel has a series that fits, or a number of exact calls left before it has halves. */
type Panel = { start: number; end: number; series?: Series; callsLeft?: number; halves?: [Panel, Panel] };

/**
 * A cheap stand-in for a costly, smooth log function. Panels are fitted when first asked for. Where no polynomial
 * fits to seven decimals the function itself is called, so the stand-in is as accurate far in a tail as at the centre.
 */
export function interpolate(logF: LogFunction, landmark: Landmark): LogFunction {
  const coordinate = coordinateFor([landmark]);
  const sample = (u: number) => logF(coordinate.toX(u));
  const panels: Panel[] = [];
  let atCentre: number | undefined;

  function fill(panel: Panel): void {
    const { start, end } = panel;
    const series = Series.through(sample, start, end);
    if (series.error <= TOLERANCE + 1e-14 * Math.abs(series.level)) {
      panel.series = series;
      return;
    }
    atCentre ??= sample(0);
    const isNear = Math.max(series.at(start), series.at(end)) > atCentre - REMOTE;
    panel.callsLeft = end - start <= NARROWEST ? Infinity : isNear ? 0 : PATIENCE;
  }

  /** Top-level panels double in width away from the centre. */
  function outerPanel(u: number): Panel {
    let ring = 0;
    let far = CORE_WIDTH;
    for (; far < Math.abs(u); far *= 2) ring++;
    const near = ring === 0 ? 0 : far / 2;
    return u < 0
      ? (panels[2 * ring] ??= { start: -far, end: -near })
      : (panels[2 * ring + 1] ??= { start: near, end: far });
  }

  return (x) => {
    const u = coordinate.toU(x);
    for (let panel = outerPanel(u); ;) {
      if (!panel.series && panel.callsLeft === undefined) fill(panel);
      if (panel.series) return panel.series.at(u);
      if (panel.callsLeft) {
        panel.callsLeft--;
        return logF(x);
      }
      const middle = (panel.start + panel.end) / 2;
      panel.halves ??= [
        { start: panel.start, end: middle },
        { start: middle, end: panel.end },
      ];
      panel = panel.halves[u < middle ? 0 : 1];
    }
  };
}
