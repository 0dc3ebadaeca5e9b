import { Series } from "./chebyshev";
import { coordinateFor, type Landmark } from "./coordinate";
import type { LogFunction } from "./quadrature";

const TOLERANCE = 2e-9;
/** Panels whose values lie this far below the centre's are not worth splitting. */
const DEPTH_WORTH_SPLITTING = 30;
const CORE_WIDTH = 1.5;
const NARROWEST = CORE_WIDTH / 64;

type Panel = { start: number; end: number; content?: Series | [Panel, Panel] | "exact" };

/**
 * A cheap stand-in for a costly, smooth log function. Panels are fitted when first asked for. Where no polynomial
 * fits to nine decimals the function itself is called, so the stand-in is as accurate far in a tail as at the centre.
 */
export function interpolate(logF: LogFunction, landmark: Landmark): LogFunction {
  const coordinate = coordinateFor([landmark]);
  const sample = (u: number) => logF(coordinate.toX(u));
  const panels: Panel[] = [];
  let atCentre: number | undefined;

  function fill({ start, end }: Panel): NonNullable<Panel["content"]> {
    const series = Series.through(sample, start, end);
    if (series.error <= TOLERANCE + 1e-14 * Math.abs(series.level)) return series;
    atCentre ??= sample(0);
    const worthSplitting = Math.max(series.at(start), series.at(end)) > atCentre - DEPTH_WORTH_SPLITTING;
    if (!worthSplitting || end - start <= NARROWEST) return "exact";
    const middle = (start + end) / 2;
    return [
      { start, end: middle },
      { start: middle, end },
    ];
  }

  /** Top-level panels double in width away from the centre. */
  function outerPanel(u: number): Panel {
    let [ring, near, far] = [0, 0, CORE_WIDTH];
    for (; far < Math.abs(u); far *= 2) [ring, near] = [ring + 1, far];
    return u < 0
      ? (panels[2 * ring] ??= { start: -far, end: -near })
      : (panels[2 * ring + 1] ??= { start: near, end: far });
  }

  return (x) => {
    const u = coordinate.toU(x);
    let panel = outerPanel(u);
    for (;;) {
      const content = (panel.content ??= fill(panel));
      if (content instanceof Series) return content.at(u);
      if (content === "exact") return logF(x);
      panel = u < content[0].end ? content[0] : content[1];
    }
  };
}
