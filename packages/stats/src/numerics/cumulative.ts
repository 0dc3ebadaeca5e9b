import { AccuracyError } from "./accuracy-error";
import { Series } from "./chebyshev";
import type { Coordinate } from "./coordinate";
import type { LogFunction, Quadrature } from "./quadrature";

const STEPS_PER_PANEL = 10;
const PANEL_TOLERANCE = 1e-9;
const TOTAL_TOLERANCE = 1e-7;
const MOST_SPLITS = 6;

/** Intervals in u that cover the quadrature's nodes. */
function spans({ nodes, step }: Quadrature): { start: number; end: number }[] {
  const found = [];
  let start = nodes[0]!.index;
  for (let i = 0; i < nodes.length; i++) {
    const { index } = nodes[i]!;
    const next = i + 1 < nodes.length ? nodes[i + 1]!.index : index;
    if (next === index + 1 && index - start < STEPS_PER_PANEL) continue;
    if (index > start) found.push({ start: start * step, end: index * step });
    start = next === index + 1 ? index : next;
  }
  return found;
}

/** The running integral of a density, as piecewise polynomials over the range that a quadrature found. */
export class Cumulative {
  private readonly coordinate: Coordinate;
  private readonly panels: Series[] = [];
  /** The mass before and after each panel's start; the second keeps small upper tails free of cancellation. */
  private readonly before: Float64Array;
  private readonly after: Float64Array;

  constructor(logDensity: LogFunction, quadrature: Quadrature) {
    const coordinate = (this.coordinate = quadrature.coordinate);
    const density = (u: number) => {
      const x = coordinate.toX(u);
      return coordinate.slope * Math.exp(logDensity(x));
    };
    const add = (start: number, end: number, splits: number): void => {
      const series = Series.through(density, start, end);
      if (series.error * (end - start) <= PANEL_TOLERANCE || splits === MOST_SPLITS) {
        this.panels.push(series.antiderivative());
        return;
      }
      add(start, (start + end) / 2, splits + 1);
      add((start + end) / 2, end, splits + 1);
    };
    for (const { start, end } of spans(quadrature)) add(start, end, 0);

    const { panels } = this;
    this.before = new Float64Array(panels.length + 1);
    this.after = new Float64Array(panels.length + 1);
    for (let i = 0, back = panels.length - 1; back >= 0; i++, back--) {
      this.before[i + 1] = this.before[i]! + panels[i]!.at(panels[i]!.end);
      this.after[back] = this.after[back + 1]! + panels[back]!.at(panels[back]!.end);
    }
    if (!(Math.abs(this.after[0]! - 1) < TOTAL_TOLERANCE)) {
      throw new AccuracyError("two integration rules disagree about a distribution");
    }
  }

  tail(x: number, side: "below" | "above"): number {
    const u = this.coordinate.toU(x);
    let low = 0;
    let high = this.panels.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.panels[middle]!.start <= u) low = middle;
      else high = middle - 1;
    }
    const panel = this.panels[low]!;
    const within = u <= panel.start ? 0 : panel.at(Math.min(u, panel.end));
    const mass = side === "below" ? this.before[low]! + within : this.after[low]! - within;
    return Math.min(Math.max(mass / this.after[0]!, 0), 1);
  }
}
