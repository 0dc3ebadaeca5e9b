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

/** Ascending points, with the stretch that each stands for. */
export type Rule = { points: Float64Array; weights: Float64Array };

/** The Gauss-Legendre rule on each panel between ascending edges. */
export function gaussRule(edges: readonly number[]): Rule {
  const points = new Float64Array(ORDER * (edges.length - 1));
  const weights = new Float64Array(points.length);
  for (let panel = 0; panel < edges.length - 1; panel++) {
    const start = edges[panel]!;
    const width = edges[panel + 1]! - start;
    for (let node = 0; node < ORDER; node++) {
      points[panel * ORDER + node] = start + NODES[node]!.at * width;
      weights[panel * ORDER + node] = NODES[node]!.weight * width;
    }
  }
  return { points, weights };
}
