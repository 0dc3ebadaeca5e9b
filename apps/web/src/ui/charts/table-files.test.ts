import { readTable } from "@priorwork/data/readers";
import { rowAt } from "@priorwork/data/table";
import { expect, test } from "vitest";
import { toCsv, toWorkbook } from "./table-files";

const FORMULAS = ["=1+1", "+A1", "-2+3", "@SUM(A1)", '=HYPERLINK("x","<b>&")'];
const caption = { title: "=Title", description: "Hypothetical,\npost hoc." };

test("a CSV file holds its caption and names as text, and negative figures as numbers", async () => {
  const rows = [
    [-2.5, null],
    ["+A1", "-2+3"],
  ];
  expect((await toCsv({ columns: ["=1+1", "@a\n=b"], rows }, caption)).split("\r\n")).toEqual([
    `\uFEFF"'=Title"`,
    '"Hypothetical, post hoc."',
    "",
    `"'=1+1","'@a\n=b"`,
    "-2.5,",
    `"'+A1","'-2+3"`,
  ]);
});

test("a workbook holds its caption and names exactly as typed, and figures to their last digit", async () => {
  const names = [...FORMULAS, "constructor", "__proto__", "Étude ≥ 65"];
  const rows = names.map((name, index) => [name, -(index + 1) / 7]);
  const workbook = await toWorkbook({ columns: ["=Name", "Estimate"], rows }, caption);
  const bytes = new Uint8Array(await workbook.arrayBuffer());

  const table = readTable(bytes, "table.xlsx", { headerRow: 4 });
  expect(table.columns.map(({ name, type }) => [name, type])).toEqual([
    ["=Name", "text"],
    ["Estimate", "number"],
  ]);
  expect(names.map((_, index) => rowAt(table, index))).toEqual(rows);

  const above = readTable(bytes, "table.xlsx", { headerRow: 1, lastRow: 2 });
  expect([above.columns[0].name, rowAt(above, 0)[0]]).toEqual(["=Title", "Hypothetical, post hoc."]);
});
