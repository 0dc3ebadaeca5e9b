import { Series } from "./chebyshev";

const MOST_HALVINGS = 24;

/** A function as polynomials between `edges`. */
export type Piecewise = { edges: number[]; at(x: number): number };

/**
 * Halves panels of at most `width` until each is within `tolerance`. A narrower panel may be further off in proportion,
 * since it adds less to an integral: that is what ends the halving at a kink.
 */
export function piecewise(
  f: (x: number) => number,
  { from, to }: { from: number; to: number },
  width: number,
  tolerance: number,
): Piecewise {
  const panels: Series[] = [];
  const add = (start: number, end: number, halvings: number): void => {
    const series = Series.through(f, start, end);
    const allowed = tolerance * Math.max(1, 2 ** (halvings - 3)) + 1e-10 * Math.abs(series.level);
    if (series.error <= allowed || halvings === MOST_HALVINGS) {
      panels.push(series);
      return;
    }
    add(start, (start + end) / 2, halvings + 1);
    add((start + end) / 2, end, halvings + 1);
  };
  const count = Math.ceil((to - from) / width);
  const edgeAt = (index: number) => from + ((to - from) * index) / count;
  for (let index = 0; index < count; index++) add(edgeAt(index), edgeAt(index + 1), 0);

  let current = 0;
  return {
    edges: [from, ...panels.map(({ end }) => end)],
    // Calls come in order, so the search starts from the last panel.
    at(x) {
      while (current > 0 && x < panels[current]!.start) current--;
      while (current < panels.length - 1 && x > panels[current]!.end) current++;
      return panels[current]!.at(x);
    },
  };
}
