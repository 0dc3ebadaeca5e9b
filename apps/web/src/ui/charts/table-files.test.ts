import { readTable } from "@priorwork/data/readers";
import { rowAt } from "@priorwork/data/table";
import { expect, test } from "vitest";
import { toCsv, toWorkbook } from "./table-files";

const FORMULAS = ["=1+1", "+A1", "-2+3", "@SUM(A1)", '=HYPERLINK("x","<b>&")'];

async function readBack(workbook: Promise<Blob>, sheet: string) {
  return readTable(new Uint8Array(await (await workbook).arrayBuffer()), "table.xlsx", { sheet });
}

test("a CSV file holds names as text, and negative figures as numbers", () => {
  expect(
    toCsv({
      columns: ["=1+1", "@a\n=b"],
      rows: [
        [-2.5, null],
        ["+A1", "-2+3"],
      ],
    }),
  ).toBe(`\uFEFF"'=1+1","'@a\n=b"\r\n-2.5,\r\n"'+A1","'-2+3"`);
});

test("a workbook holds names exactly as typed, and figures to their last digit", async () => {
  const names = [...FORMULAS, "constructor", "__proto__", "Étude ≥ 65"];
  const rows = names.map((name, index) => [name, -(index + 1) / 7]);
  const table = await readBack(toWorkbook({ columns: ["=Name", "Estimate"], rows }, "A note"), "Table");
  expect(table.columns.map(({ name, type }) => [name, type])).toEqual([
    ["=Name", "text"],
    ["Estimate", "number"],
  ]);
  expect(names.map((_, index) => rowAt(table, index))).toEqual(rows);
  expect(table.reading.sheets).toHaveLength(2);
});
