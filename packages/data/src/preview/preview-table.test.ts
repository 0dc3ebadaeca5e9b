import { expect, test } from "vitest";
import { tableFromRows } from "../table";
import { previewTable } from "./preview-table";

test("counts each column's values, commonest first", () => {
  const { columns, firstRows } = previewTable(
    tableFromRows(
      [{ name: "arm", label: "Planned arm" }, "age", { name: "start", type: "date" }, "unused"],
      [
        ["B", 10, "2020-02-01", null],
        ["C", -2, null, null],
        ["C", 10, "1969-12-31", null],
        ["", 9, null, null],
        ["A", null, null, null],
      ],
    ),
  );
  const counts = (...pairs: [string | number, number][]) => pairs.map(([value, count]) => ({ value, count }));
  expect(columns).toMatchObject([
    {
      label: "Planned arm",
      type: "text",
      missing: 1,
      distinct: 3,
      values: counts(["C", 2], ["A", 1], ["B", 1]),
      min: null,
    },
    { type: "number", missing: 1, distinct: 3, values: counts([10, 2], [-2, 1], [9, 1]), min: -2, max: 10 },
    { type: "date", missing: 3, distinct: 2, min: "1969-12-31", max: "2020-02-01" },
    { missing: 5, distinct: 0, values: [], min: null, max: null },
  ]);
  expect(firstRows[1]).toEqual({ number: 3, cells: ["C", -2, null, null] });
});

test("lists 200 values and 20 rows of a long table, and still counts them all", () => {
  const rows = [...Array.from({ length: 1000 }, (_, row) => [row]), [999]];
  const { columns, firstRows } = previewTable(tableFromRows(["id"], rows));
  expect(columns[0]?.distinct).toBe(1000);
  expect(columns[0]?.values.map(({ value }) => value)).toEqual([999, ...Array(199).keys()]);
  expect(firstRows).toHaveLength(20);
});
