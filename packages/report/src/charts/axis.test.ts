import { expect, test } from "vitest";
import { formatTick, ticksFor } from "./axis";

test("ticks are round on narrow and wide logarithmic axes", () => {
  expect(ticksFor([0.45, 1.1], 4, true)).toEqual([0.6, 0.8, 1]);
  expect(ticksFor([0.15, 7], 5, true)).toEqual([0.2, 0.5, 1, 2, 5]);
  expect(ticksFor([0.005, 2000], 5, true)).toEqual([0.01, 0.1, 1, 10, 100, 1000]);
  expect([-0.30000000000000004, 2e-7].map(formatTick)).toEqual(["−0.3", "2e-7"]);
});
