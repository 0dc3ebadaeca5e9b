import { contours } from "d3-contour";

/** A grid's pixel positions. On a whole-number axis each value is a cell, and nothing lies between two. */
export type Grid = { xs: number[]; ys: number[]; cells: boolean };

/** The position at a fractional index, held at the ends. */
function between(positions: number[], index: number): number {
  const held = Math.min(Math.max(index, 0), positions.length - 1);
  const [before = 0, after = 0] = [positions[Math.floor(held)], positions[Math.ceil(held)]];
  return before + (after - before) * (held % 1);
}

/** Where each value's cell starts, then where the last one ends: at `ends`, the plot's own edges. */
const edgesOf = (positions: number[], [first, last]: Ends) => [
  first,
  ...positions.slice(1).map((_, index) => between(positions, index + 0.5)),
  last,
];

type Ends = [number, number];
export type Frame = { x: Ends; y: Ends };

/** The part of a map whose values exceed a level, and its edge inside the frame, as SVG paths. */
export type Region = { area: string; edge: string };

function cellRegion(values: number[][], level: number, grid: Grid, frame: Frame): Region {
  const [xs, ys] = [edgesOf(grid.xs, frame.x), edgesOf(grid.ys, frame.y)];
  const region = { area: "", edge: "" };
  values.forEach((row, j) =>
    row.forEach((value, i) => {
      const differs = (other = value) => other > level !== value > level;
      if (value > level) region.area += `M${xs[i]} ${ys[j]}H${xs[i + 1]}V${ys[j + 1]}H${xs[i]}Z`;
      if (differs(row[i + 1])) region.edge += `M${xs[i + 1]} ${ys[j]}V${ys[j + 1]}`;
      if (differs(values[j + 1]?.[i])) region.edge += `M${xs[i]} ${ys[j + 1]}H${xs[i + 1]}`;
    }),
  );
  return region;
}

/** Beyond this many probits a probability is 0 or 1, and interpolation needs finite values. */
const FARTHEST = 40;

function smoothRegion(values: number[][], level: number, { xs, ys }: Grid): Region {
  const finite = values.flat().map((value) => Math.min(Math.max(value, -FARTHEST), FARTHEST));
  const rings = contours().size([xs.length, ys.length]).contour(finite, level).coordinates.flat();
  // A contour puts value i at i + 0.5, and closes its rings along the frame.
  const pixel = ([i = 0, j = 0]: number[]) => `${between(xs, i - 0.5)} ${between(ys, j - 0.5)}`;
  const onFrame = ([i, j]: number[] = [0]) => i === 0 || j === 0 || i === xs.length || j === ys.length;
  const edgeOf = (ring: number[][]) =>
    ring
      .map((point, index) => (onFrame(point) || onFrame(ring[index - 1]) ? "M" : "L") + pixel(point))
      .join("");
  return {
    area: rings.map((ring) => `M${ring.map(pixel).join("L")}Z`).join(""),
    edge: rings.map(edgeOf).join(""),
  };
}

/** `values` are by row of y, then x. */
export const regionAbove = (values: number[][], level: number, grid: Grid, frame: Frame): Region =>
  grid.cells ? cellRegion(values, level, grid, frame) : smoothRegion(values, level, grid);

/** The index of the position nearest to `pixel`. */
export function nearest(positions: number[], pixel: number): number {
  const distances = positions.map((position) => Math.abs(position - pixel));
  return distances.indexOf(Math.min(...distances));
}
