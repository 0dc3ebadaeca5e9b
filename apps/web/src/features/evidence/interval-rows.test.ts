import { checkFigures } from "@priorwork/domain/records";
import { expect, test } from "vitest";
import { BLANK_ROW, toLists, toRows, withPasted } from "./interval-rows";

const read = (rows) => checkFigures("arm", "timeToEvent", "historical", toLists(rows));

test("cells from a spreadsheet become an arm, with decimal commas too", () => {
  const counts = withPasted([BLANK_ROW], 0, "events", "12\t300,5\r\n7\t210\r\n2\t95\r\n");
  expect(read(withPasted(counts, 1, "cuts", "6\n12")).value).toEqual({
    cuts: [6, 12],
    events: [12, 7, 2],
    exposure: [300.5, 210, 95],
  });
});

test("an empty cell keeps its place and is refused, so that no figure moves to another interval", () => {
  const rows = [
    { cuts: "", events: "", exposure: "300" },
    { cuts: "", events: "7", exposure: "210" },
    { cuts: "12", events: "2", exposure: "" },
  ];
  expect(toRows(toLists(rows))).toEqual(rows);
  expect(read(rows).problems.map(({ field }) => field)).toEqual(["arm.cuts", "arm.events", "arm.exposure"]);
});

test("an untouched table is no arm, and one row needs no cut point", () => {
  expect(read(toRows({}))).toEqual({ value: null });
  expect(read([{ cuts: "", events: "3", exposure: "40" }]).value).toEqual({
    cuts: [],
    events: [3],
    exposure: [40],
  });
});
