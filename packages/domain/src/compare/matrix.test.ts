import { describe, expect, test } from "vitest";
import { addScenario, editScenario } from "../scenarios";
import { chooseCuts, chooseVersions } from "./choice";
import { choosePair, whyApart } from "./column";
import { matricesOf } from "./matrix";
import { overlayOf } from "./overlay";
import { columnOf } from "./testing";

const base = { sources: { A: { estimate: 0, se: 0.5 } }, current: { effect: { estimate: 3, se: 1 } } };
const scenario = (id: string, discount: string) => ({
  ...addScenario({}, id, id),
  ...editScenario(id, { discount }),
});

test("scenarios are marked as added, removed or changed, and so is a decision that flips", () => {
  // At discount d, the posterior's z is 3 / √(1 + 4d), which passes 1.96 while d is under 0.336.
  const columns = [
    columnOf(1, {
      ...base,
      fields: { ...scenario("kept", "0.1"), ...scenario("edited", "0.2"), ...scenario("old", "0.9") },
    }),
    columnOf(2, {
      ...base,
      fields: { ...scenario("kept", "0.1"), ...scenario("edited", "0.4"), ...scenario("new", "0.8") },
    }),
  ];
  const [{ rows }] = matricesOf(columns, columns[1]);
  expect(
    rows.map(({ name, cells: [, { mark, reading, flips }] }) => [name, mark, reading?.met, flips]),
  ).toEqual([
    ["Primary analysis", undefined, false, undefined],
    ["No borrowing", undefined, true, undefined],
    ["edited", "changed", false, true],
    ["kept", undefined, true, undefined],
    ["new", "added", false, undefined],
    ["old", "removed", undefined, undefined],
  ]);
  expect(rows.flatMap(({ cells: [{ mark, flips }] }) => mark ?? flips ?? [])).toEqual([]);
});

test("a version that borrows nothing is its own result without borrowing", () => {
  const columns = [columnOf(1, base), columnOf(2, { ...base, fields: { method: "none" } })];
  const [{ rows }] = matricesOf(columns, columns[1]);
  expect(rows[1].cells.map(({ mark, reading }) => [mark, reading.centre])).toEqual([
    [undefined, 3],
    [undefined, 3],
  ]);
});

describe("results are set apart, with the reason,", () => {
  const binary = {
    target: { endpoint: "binary", unit: "" },
    sources: { A: { events: 24, n: 120 } },
    current: { control: { events: 18, n: 90 }, treatment: { events: 9, n: 92 } },
  };
  const redefined = (sketch, target) => ({ ...sketch, target: { ...sketch.target, ...target } });

  test.each([
    [
      "unit",
      base,
      redefined(base, { unit: "mmHg" }),
      "Unit is “points” in version 1, but “mmHg” in version 2.",
    ],
    ["window", base, redefined(base, { cutoff: "Week 24" }), "Cutoff is “Week 12”"],
    ["population", base, redefined(base, { population: "Children" }), "Population is “Adults”"],
    ["direction", base, redefined(base, { better: "lower" }), "Good direction"],
    ["contrast", binary, redefined(binary, { contrast: "oddsRatio" }), "but “Odds ratio” in version 2"],
    [
      "set of arms",
      binary,
      { ...binary, current: { control: binary.current.control } },
      "the control arm alone",
    ],
    ["stage", { ...base, current: undefined }, base, "a prior with no current data"],
  ])("for another %s", (_, earlier, later, reason) => {
    const columns = [columnOf(1, earlier), columnOf(2, later)];
    const matrices = matricesOf(columns, columns[1]);
    expect(matrices.map((matrix) => [matrix.columns.map(({ version }) => version), matrix.apart])).toEqual([
      [[2], []],
      [[1], [expect.stringContaining(reason)]],
    ]);
    const cells = matrices.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
    expect(cells.filter(({ mark, flips }) => mark ?? flips)).toEqual([]);
  });

  test("but not for another name", () => {
    expect(whyApart(columnOf(1, base), columnOf(2, redefined(base, { name: "Renamed" })))).toEqual([]);
  });
});

test("the page opens on the latest versions, their latest results, and the last two on the same data", () => {
  expect(chooseVersions([1, 2, 3, 4, 5], [9])).toEqual([2, 3, 4, 5]);
  const open = ["first", "second", "final"];
  expect(chooseCuts(open, [["first", "second"], ["final"]], ["sealed"])).toEqual(["second", "final"]);
  expect(chooseCuts(open, [["prior", "first", "final"]], [])).toEqual(["first", "final"]);
  expect(chooseCuts(open, [["prior"]], [])).toEqual(["prior", "final"]);
  expect(chooseCuts([], [["prior"], ["prior"]], [])).toEqual(["prior"]);

  const columns = ["Interim", "Final"].flatMap((cut) =>
    [1, 2].map((version) => columnOf(version, { ...base, cut })),
  );
  const keysOf = (among, asked = {}) => choosePair(among, asked)?.map(({ key }) => key);
  expect(keysOf(columns)).toEqual(["1.Final", "2.Final"]);
  expect(keysOf(columns.with(2, { ...columns[2], run: undefined }))).toEqual(["2.Interim", "2.Final"]);
  expect(keysOf(columns, { from: "2.Final", to: "1.Interim" })).toEqual(["2.Final", "1.Interim"]);
  expect(keysOf(columns, { from: "2.Final", to: "2.Final" })).toEqual(["2.Final", "1.Final"]);
  expect(keysOf(columns.slice(0, 1))).toBeUndefined();
});

test("later versions flip from the plan in force, not from each other, and the plan is always among them", () => {
  const columns = ["0.1", "0.9", "0.2"].map((discount, index) => ({
    ...columnOf(index + 1, { ...base, fields: { discount } }),
    isPlan: index === 0,
  }));
  const [{ rows }] = matricesOf(columns, columns[2]);
  expect(rows[0].cells.map(({ flips }) => flips)).toEqual([undefined, true, undefined]);
  expect(chooseVersions([1, 2, 3, 4, 5, 6], [], 1)).toEqual([1, 3, 4, 5, 6]);
});

test("overlaid curves keep their own points, and are not drawn beyond them", () => {
  const overlay = overlayOf(
    ["prior"],
    () => false,
    { x: [0, 2], prior: [0, 4] },
    { x: [1, 3], prior: [1, 2] },
  );
  expect(overlay).toMatchObject({
    x: [0, 1, 2, 3],
    earlier: { prior: [0, 2, 4, null] },
    later: { prior: [null, 1, 1.5, 2] },
  });
});
