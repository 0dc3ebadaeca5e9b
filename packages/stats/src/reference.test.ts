import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fit } from "./fit";

const read = (path) => JSON.parse(readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "utf8"));
const cases = [
  ...readdirSync(new URL("../fixtures/cases", import.meta.url)).map((name) => ({
    name,
    ...read(`cases/${name}`),
  })),
  ...read("dense-grid.json"),
];

describe("agrees with an independent integration", () => {
  test.each(cases.filter(({ expected }) => expected))("$name", ({ analysis, expected }) => {
    const result = fit(analysis);
    const misses = Object.entries(expected).flatMap(([path, wanted]) => {
      const got = path.split(".").reduce((value, key) => value?.[key], result);
      const isRight = Array.isArray(wanted)
        ? got !== null && Math.abs(got - wanted[0]) <= wanted[1]
        : got === wanted;
      return isRight ? [] : [{ path, wanted, got }];
    });
    expect(Object.keys(expected).length).toBeGreaterThan(4);
    expect(misses).toEqual([]);
  });
});

describe("refuses", () => {
  test.each(cases.filter(({ refusal }) => refusal))("$name", ({ analysis, refusal }) => {
    expect(() => fit(analysis)).toThrow(refusal);
  });
});
