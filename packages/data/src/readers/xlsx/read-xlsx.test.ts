import { zipSync } from "fflate";
import { expect, test } from "vitest";
import type { ReadOptions } from "../../table";
import { readTable } from "../read-table";
import { questionOf, refusalOf, rowsOf } from "../samples/outcomes";
import { encode } from "../samples/sample";
import { packWorkbook, STYLES } from "../samples/write-xlsx";

const read = (bytes: Uint8Array, options?: ReadOptions) => readTable(bytes, "data.xlsx", options);
const text = (words: string, style = 0) => `<c s="${style}" t="inlineStr"><is><t>${words}</t></is></c>`;
const number = (value: number | string, style = 0) => `<c s="${style}"><v>${value}</v></c>`;
const sheet = (...rows: string[]) => rows.map((cells) => `<row>${cells}</row>`).join("");
const TABLE = sheet(text("a") + text("b"), number(1) + number(2));

function column(cells: string[], settings?: Parameters<typeof packWorkbook>[1]) {
  const rows = sheet(text("id") + text("x"), ...cells.map((cell, row) => number(row) + cell));
  const table = read(packWorkbook({ Data: rows }, settings));
  return [table.columns[1]?.type, ...rowsOf(table).map(([, value]) => value)];
}

test("counts days from 1900, with Excel's false leap day, or from 1904", () => {
  const dates = (...days: number[]) => days.map((day) => number(day, STYLES.date));
  expect(column(dates(1, 59, 61, 43_831))).toEqual([
    "date",
    "1900-01-01",
    "1900-02-28",
    "1900-03-01",
    "2020-01-01",
  ]);
  expect(column(dates(60, 61))).toEqual(["text", "1900-02-29", "1900-03-01"]);
  expect(column(dates(0, 42_369), { from1904: true })).toEqual(["date", "1904-01-01", "2020-01-01"]);
});

test("takes a cell's meaning from its number format", () => {
  expect(column([number("43831.333333333336", STYLES.dateTime)])).toEqual([
    "dateTime",
    "2020-01-01T08:00:00",
  ]);
  expect(column([number(0.75, STYLES.time)])).toEqual(["time", "18:00:00"]);
  expect(column([number(7, STYLES.fourDigits), number(1234, STYLES.fourDigits)])).toEqual([
    "text",
    "0007",
    "1234",
  ]);
  expect(column([number(30.5, STYLES.days)])).toEqual(["number", 30.5]);
  expect(column([text("1015", STYLES.text)])).toEqual(["text", "1015"]);
});

test("reads numbers and dates that were typed as text, and never rescales a stored number", () => {
  expect(column([text("1,5"), number(1.234), text("NA")])).toEqual(["number", 1.5, 1.234, null]);
  expect(column([text("31/01/2020"), number(43_831, STYLES.date)])).toEqual([
    "date",
    "2020-01-31",
    "2020-01-01",
  ]);
});

test("reads every kind of cell", () => {
  const strings = [
    "<r><t>a &amp;</t></r><r><t> &#x62;_x000D_c</t></r><rPh><t>guide</t></rPh>",
    "<t><![CDATA[<5]]></t>",
  ];
  const cells = [
    '<c t="s"><v>0</v></c>',
    "<x:c t = 's'>\n<x:v>1</x:v>\n</x:c>",
    '<c t="b"><v>1</v></c>',
    '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>',
    '<c t="str"><f>""</f><v></v></c>',
    '<!-- <c><v>9</v></c> --><c s="1"/>',
    '<c r="B8" t="n"><v>-2.5</v></c>',
  ];
  expect(column(cells, { strings })).toEqual(["text", "a & b\rc", "<5", "TRUE", "#DIV/0!", "", "", "-2.5"]);
});

test("keeps the sheet's row numbers, and reads hidden rows with a note", () => {
  const rows = `<row r="3">${text("a")}${text("b")}</row><row r="4"/><row r="9" hidden="1"><c r="B9"><v>2</v></c></row>`;
  const table = read(packWorkbook({ Data: rows }));
  expect([rowsOf(table), [...table.rowNumbers]]).toEqual([[["", 2]], [9]]);
  expect(table.reading.notes).toContain("The sheet hides or filters out 1 row. All rows were read.");
});

test("takes the one sheet that holds a table, and asks if there are more", () => {
  const sheets = {
    Notes: sheet(text("Synthetic")),
    Empty: "",
    Data: TABLE,
    Old: sheet(text("a") + text("b"), number(3) + number(4)),
  };
  expect(read(packWorkbook(sheets, { hidden: "Old" })).reading.choices.sheet).toBe("Data");
  const workbook = packWorkbook(sheets);
  expect(questionOf(() => read(workbook))).toMatchObject({ option: "sheet", answers: Object.keys(sheets) });
  expect(rowsOf(read(workbook, { sheet: "old" }))).toEqual([[3, 4]]);
  expect(questionOf(() => read(workbook, { sheet: "New" })).message).toContain("no sheet called “New”");
});

test("refuses what it cannot vouch for", () => {
  const cause = (bytes: Uint8Array) => refusalOf(() => read(bytes)).message;
  expect(cause(packWorkbook({ Data: sheet(text("a"), "<c><f>1+1</f></c>") }))).toContain("no saved result");
  expect(cause(zipSync({ "data.csv": encode("a\n1\n") }))).toContain("Save the table, unzipped");
  const stored = Buffer.from(packWorkbook({ Data: TABLE }, { level: 0 }));
  stored.write("<v>7", stored.indexOf("<v>2"));
  expect(cause(stored)).toContain("checksum");
});
