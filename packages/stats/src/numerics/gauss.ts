const ORDER = 12;

/** A root of the Legendre polynomial, by Newton's method, with its weight. Both are for the interval from 0 to 1. */
function legendreNode(index: number): { at: number; weight: number } {
  let x = -Math.cos((Math.PI * (index + 0.75)) / (ORDER + 0.5));
  let slope = 0;
  for (let step = 0; step < 6; step++) {
    let [value, previous] = [x, 1];
    for (let degree = 2; degree <= ORDER; degree++)
      [value, previous] = [((2 * degree - 1) * x * value - (degree - 1) * previous) / degree, value];
    slope = (ORDER * (x * value - previous)) / (x * x - 1);
    x -= value / slope;
  }
  return { at: (1 + x) / 2, weight: 1 / ((1 - x * x) * slope * slope) };
}

const NODES = Array.from({ length: ORDER }, (_, index) => legendreNode(index));

/** How many standard deviations of a bell curve one panel can span, and still give eight digits. */
export const PANEL_SPAN = 6;

/** The Gauss-Legendre rule on each panel between ascending edges. */
export function gaussRule(edges: readonly number[]): { points: number[]; weights: number[] } {
  const points: number[] = [];
  const weights: number[] = [];
  for (let panel = 1; panel < edges.length; panel++) {
    const start = edges[panel - 1]!;
    const width = edges[panel]! - start;
    for (const { at, weight } of NODES) {
      points.push(start + at * width);
      weights.push(weight * width);
    }
  }
  return { points, weights };
}
