import { expect, test } from "vitest";
import { standardizedDifferences, summarizeBaseline } from ".";
import { refusalOf, tableOf } from "./testing";

const table = tableOf([
  ["arm", "age", "sex", "site"],
  ["P", 50, "F", "a"],
  ["P", 60, "f", "a"],
  ["P", 70, "M", "a"],
  ["P", null, "M", "a"],
  ["T", 40, "F", "b"],
  ["T", 50, "F", "b"],
  ["T", 60, "F", "b"],
  ["T", 999, "M", "b"],
  ["X", "old", "U", "c"],
]);
const steps = [{ step: "split", column: "arm", control: ["P"], treatment: ["T"], other: ["X"] }];
const columns = [
  { column: "age", kind: "mean", missing: [999] },
  { column: "sex", kind: "shares" },
  { column: "site", kind: "shares" },
];
const of = (arm) => summarizeBaseline({ table }, { steps }, { columns, arm });

test("summarizes the retained rows, and counts what is missing", () => {
  expect(of("control").slice(0, 2)).toEqual([
    { name: "age", kind: "mean", mean: 60, sd: 10, n: 3, missing: 1 },
    {
      name: "sex",
      kind: "shares",
      n: 4,
      missing: 0,
      shares: [
        { value: "M", count: 2, share: 0.5 },
        { value: "F", count: 2, share: 0.5 },
      ],
    },
  ]);
});

test("standardized differences, or the reason for none", () => {
  const shareDifference = 0.25 / Math.sqrt((0.5 * 0.5 + 0.25 * 0.75) / 2);
  expect(standardizedDifferences(of("control"), of("treatment"))).toMatchObject([
    { name: "age", difference: 1 },
    { value: "M", difference: shareDifference },
    { value: "F", difference: -shareDifference },
    { value: "a", first: 1, second: 0, difference: null },
    { value: "b", difference: null, reason: "The groups differ, and neither varies." },
  ]);
  expect(standardizedDifferences([], of("control"))).toHaveLength(3);
});

test("refuses a word among numbers, and paused steps", () => {
  expect(refusalOf(() => summarizeBaseline({ table }, { steps: [] }, { columns }))).toMatch(
    /^columns\.0\.column: .*"old"/,
  );
  const paused = { steps: [{ ...steps[0], other: [] }] };
  expect(refusalOf(() => summarizeBaseline({ table }, paused, { columns }))).toContain("Arm unassigned");
});

test("a category that a partial list omits has no share", () => {
  const listing = (value) => [
    { name: "sex", kind: "shares", n: 10, missing: 0, shares: [{ value, count: 4, share: 0.4 }] },
  ];
  expect(standardizedDifferences(listing("F"), listing("M"))).toMatchObject([
    { value: "F", first: 0.4, second: null, difference: null },
    { value: "M", first: null, second: 0.4, difference: null },
  ]);
});
