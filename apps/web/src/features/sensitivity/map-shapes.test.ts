import { expect, test } from "vitest";
import { type Frame, regionAbove } from "./map-shapes";

const frame: Frame = { x: [0, 100], y: [0, 20] };
const positions = { xs: [0, 10, 100], ys: [0, 10, 20] };
const rows = (row: number[]) => positions.ys.map(() => row);

/** The ends of the drawn lines, leaving out moves that draw nothing. */
const drawn = (path: string) => path.match(/M[^ML]+(L[^ML]+)+/g)?.flatMap((line) => line.slice(1).split("L"));

test("puts a smooth boundary where the margin is zero on an uneven axis, and not along the frame", () => {
  const { edge } = regionAbove(rows([-5, -1, 2]), 0, { ...positions, cells: false }, frame);
  const points = drawn(edge)?.map((point) => point.split(" ").map((pixel) => Math.round(Number(pixel))));
  expect(new Set(points?.map(String))).toEqual(new Set(["40,0", "40,10", "40,20"]));
});

test("draws no boundary where the rule is met throughout, even with certainty", () => {
  const { area, edge } = regionAbove(rows([1, 2, Infinity]), 0, { ...positions, cells: false }, frame);
  expect(edge).not.toContain("L");
  expect(area).toContain("100 20");
});

test("puts the boundary between cells, and leaves a cell on the bound outside", () => {
  const { edge } = regionAbove(rows([-1, 0, 2]), 0, { ...positions, cells: true }, frame);
  expect(edge).toBe("M55 0V5M55 5V15M55 15V20");
});
