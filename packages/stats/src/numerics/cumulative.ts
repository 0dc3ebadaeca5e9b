import { AccuracyError } from "./accuracy-error";
import { Series } from "./chebyshev";
import type { Coordinate } from "./coordinate";
import type { LogFunction, Quadrature } from "./quadrature";

const STEPS_PER_PANEL = 10;
const PANEL_TOLERANCE = 1e-9;
const TOTAL_TOLERANCE = 1e-7;
const MOST_SPLITS = 6;

/** Intervals in u that cover the quadrature's nodes. */
function* spans({ nodes, step }: Quadrature): Generator<[number, number]> {
  let start = nodes[0]!.index;
  for (const [i, { index }] of nodes.entries()) {
    const next = nodes[i + 1]?.index;
    if (next === index + 1 && index - start < STEPS_PER_PANEL) continue;
    if (index > start) yield [start * step, index * step];
    start = next === undefined || next === index + 1 ? index : next;
  }
}

/** The running integral of a density, as piecewise polynomials over the range that a quadrature found. */
export class Cumulative {
  private readonly coordinate: Coordinate;
  private readonly panels: Series[] = [];
  /** The mass before and after each panel's start; the second keeps small upper tails free of cancellation. */
  private readonly before = [0];
  private readonly after = [0];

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
    for (const [start, end] of spans(quadrature)) add(start, end, 0);

    const masses = this.panels.map((panel) => panel.at(panel.end));
    for (const mass of masses) this.before.push(this.before.at(-1)! + mass);
    for (const mass of masses.toReversed()) this.after.push(this.after.at(-1)! + mass);
    this.after.reverse();
    if (!(Math.abs(this.after[0]! - 1) < TOTAL_TOLERANCE)) {
      throw new AccuracyError("two integration rules disagree about a distribution");
    }
  }

  tail(x: number, side: "below" | "above"): number {
    const u = this.coordinate.toU(x);
    let [low, high] = [0, this.panels.length - 1];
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
