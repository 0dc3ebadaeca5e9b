import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { ReadOptions } from "../../table";
import { readTable } from "../read-table";
import { contentOf, rowsOf } from "../samples/outcomes";
import { encode } from "../samples/sample";

const read = (text: string, options?: ReadOptions) => readTable(encode(text), "data.csv", options);

const CLEAN = `id,site,age,cost,start
0001,Zürich,63,1234.5,2020-01-31
0002,New York,,-0.25,2019-12-01
0003,Lyon,7,12,
`;
const EXPECTED = {
  columns: [
    { name: "id", type: "text" },
    { name: "site", type: "text" },
    { name: "age", type: "number" },
    { name: "cost", type: "number" },
    { name: "start", type: "date" },
  ],
  rows: [
    ["0001", "Zürich", 63, 1234.5, "2020-01-31"],
    ["0002", "New York", null, -0.25, "2019-12-01"],
    ["0003", "Lyon", 7, 12, null],
  ],
};
const EUROPEAN = CLEAN.replaceAll(",", ";").replaceAll(".", ",");
const withDates = (first: string, second: string) =>
  CLEAN.replace("2020-01-31", first).replace("2019-12-01", second);
const lines = (edit: (line: string) => string) => CLEAN.replace(/.+/g, edit);

test.each(
  Object.entries({
    clean: CLEAN,
    "byte-order mark": `\uFEFF${CLEAN}`,
    "Windows line ends": CLEAN.replaceAll("\n", "\r\n"),
    "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
    "mixed line ends": CLEAN.replace("\n", "\r\n"),
    "no last line end": CLEAN.trimEnd(),
    tabs: CLEAN.replaceAll(",", "\t"),
    "vertical bars": CLEAN.replaceAll(",", "|"),
    "semicolons and decimal commas": EUROPEAN,
    "Excel's sep line": `sep=;\n${EUROPEAN}`,
    "points between thousands": EUROPEAN.replace("1234", "1.234"),
    "narrow spaces between thousands": EUROPEAN.replace("1234", "1\u202F234"),
    "apostrophes between thousands": CLEAN.replace("1234", "1'234"),
    "commas between thousands": CLEAN.replace("1234.5", '"1,234.5"'),
    "exponents and a true minus": CLEAN.replace("1234.5", "1.2345E+03").replace("-0.25", "−25e-2"),
    "full-width digits": CLEAN.replace("63", "６３"),
    "every field quoted": lines((line) => `"${line.replaceAll(",", '","')}"`),
    "padded fields": lines((line) => ` ${line.replaceAll(",", " ,\t")} `),
    "padding around quotes": CLEAN.replace("Lyon", ' " Lyon " '),
    "zeros guarded from Excel": CLEAN.replace(/000\d/g, '="$&"'),
    "no-break spaces, NULs and separate accents": CLEAN.normalize("NFD")
      .replace(" ", "\u00A0")
      .replace("Lyon", "Lyon\0"),
    "a separator after every line": lines((line) => `${line},`),
    "a separator after data only": CLEAN.replace(/^0.+/gm, "$&,"),
    "an empty first column": lines((line) => `,${line}`),
    "blank rows": `\n${CLEAN.replace("0002", " \n,,,,\n0002")},,,,\n\n`,
    "a title with a comma": `Study 12, control arm\n\n${EUROPEAN}`,
    "export details": `Exported,2024-05-01\nRows,3\n${CLEAN}`,
    "group names above the header": `Who,,What,,When\n${CLEAN}`,
    footnotes: `${CLEAN}Source: the trial's database\n* synthetic\n`,
    "a total": `${CLEAN}Total,,70,1246.25,\n`,
    "a mean, in German": `${CLEAN}Mittelwert,,35,623.125,\n`,
    "a code fence": `\`\`\`csv\n${CLEAN}\`\`\`\n`,
    "marks for missing": CLEAN.replace("k,,", "k,NA,").replace("12,\n", "12,.\n"),
    "other marks for missing": CLEAN.replace("k,,", "k,#N/A,").replace("12,\n", "12,-\n"),
    "day first": withDates("31/01/2020", "01/12/2019"),
    "month first": withDates("1/31/2020", "12/1/2019"),
    "dotted dates": withDates("31.01.2020", "1.12.2019"),
    "year first": withDates("2020/01/31", "2019/12/1"),
    "month names": withDates('"January 31, 2020"', "1 Dec 2019"),
    "SAS dates": withDates("31JAN2020", "01DEC2019:00:00:00"),
  }),
)("reads a file with %s as the clean one", (_, text) => {
  expect(contentOf(read(text))).toEqual(EXPECTED);
});

test("keeps each row's line, and says what it left out", () => {
  const table = read('Title\n\nid,note,age\nP1,"two\nlines",5\n\nP2,x,NA\nTotal,,5\n');
  expect([...table.rowNumbers]).toEqual([4, 7]);
  expect(table.reading.notes).toEqual([
    "Left out line 1, above the column names: “Title”.",
    "Left out line 8, below the data: “Total | 5”.",
    "Skipped blank lines among the data in 1 place, first before line 7.",
    "Column “age” has “NA” in 1 cell, read as missing.",
  ]);
});

test("gives back any text that is quoted properly", () => {
  const cell = fc
    .string({ unit: fc.constantFrom("x", '"', ",", ";", "\n", "\r\n", "é") })
    .map((text) => `x${text}x`);
  const property = fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), (rows) => {
    const body = rows.map((row) => row.map((text) => `"${text.replaceAll('"', '""')}"`).join(","));
    expect(rowsOf(read(["a,b", ...body].join("\n"), { headerRow: 1 }))).toEqual(rows);
  });
  fc.assert(property, { seed: 1 });
});

test("gives back any number to the last bit, with either decimal mark", () => {
  const number = fc.oneof(
    fc.double({ min: -1e14, max: 1e14, noNaN: true }),
    fc.integer().map((whole) => whole / 1000),
  );
  const property = fc.property(fc.array(number), fc.constantFrom(".", ","), (values, mark) => {
    const text = [0.5, ...values].map((value) => `P1;${String(value).replace(".", mark)}\n`).join("");
    expect(rowsOf(read(`id;x\n${text}`)).map(([, value]) => value)).toEqual(
      [0.5, ...values].map((value) => value + 0),
    );
  });
  fc.assert(property, { seed: 2 });
});

describe("types", () => {
  const column = (cells: string[], options?: ReadOptions) => {
    const table = read(`id;x\n${cells.map((cell, row) => `${row};${cell}\n`).join("")}`, options);
    return [table.columns[1]?.type, ...rowsOf(table).map(([, value]) => value)];
  };

  test("identifiers keep every digit", () => {
    expect(column(["007", "12", "1.10"])).toEqual(["text", "007", "12", "1.10"]);
    expect(column(["12345678901234567", "12345678901234568"])).toEqual([
      "text",
      "12345678901234567",
      "12345678901234568",
    ]);
    expect(column(["01-02-1015", "01-03-1016"])).toEqual(["text", "01-02-1015", "01-03-1016"]);
  });

  test("one stray value makes a column text, in plain spelling, and loses nothing", () => {
    expect(column(["1,5", "<5", "1.234", "NA"])).toEqual(["text", "1.5", "<5", "1234", ""]);
    expect(column(["31.01.2020", "30.02.2020", "01.03.2020"])).toEqual([
      "text",
      "2020-01-31",
      "30.02.2020",
      "2020-03-01",
    ]);
    expect(column(["1", "Inf", "10²", "1e999", "2", "3"])).toEqual([
      "text",
      "1",
      "Inf",
      "10²",
      "1e999",
      "2",
      "3",
    ]);
  });

  test("NA is a code only if the user says so, and a dash among words always is", () => {
    expect(column(["EU", "NA", "-"])).toEqual(["text", "EU", "", "-"]);
    expect(column(["EU", "NA", "-"], { missingMarks: "text" })).toEqual(["text", "EU", "NA", "-"]);
  });

  test("times and date-times", () => {
    expect(column(["0:05", "12:30 AM", "1:02:03.5 pm"])).toEqual([
      "time",
      "00:05:00",
      "00:30:00",
      "13:02:03.500",
    ]);
    expect(column(["2020-01-31T08:00Z", "1/13/1969 11:59 PM"])).toEqual([
      "dateTime",
      "2020-01-31T08:00:00",
      "1969-01-13T23:59:00",
    ]);
  });

  test.each([
    ["id,x\n1,$5\n2,$6\n", "its numbers have units"],
    ["id,x\n1,5\n2,#DIV/0!\n", "“#DIV/0!” in line 3 is not a number"],
    ["id,entry\n1,43831\n", "If they are dates"],
    ["id,start\n1,43831\n", "If they are dates, save them as YYYY-MM-DD"],
    ["a;b\n0,5;1.234\n", "“1.234” (line 2) was read as 1234, as other columns are written"],
    ["id,x\nP1,1\nTotal,1\nP2,1\n", "Read line 3 as data"],
    ["a,b\n1,1.234\n", "was read as 1.234"],
  ])("%j gets a note", (text, note) => {
    expect(read(text).reading.notes.join()).toContain(note);
  });
});

test("names every column, and leaves a name that is used once as it is", () => {
  const table = read('"",x,X,x (2)\n1,2,3,4\n');
  expect(table.columns.map(({ name }) => name)).toEqual(["Column 1", "x", "X (3)", "x (2)"]);
});

test.each([
  ["id,event\nP1,unknown\nP2,1\nP3,0\n", 3],
  ["arm,age\nPlacebo,unknown\nPlacebo,1\nActive,0\n", 3],
  ["id,age,event\nP1,5,1\nP2,6,0\nP3,,\n", 3],
  ["arm,age,event\nPlacebo,5,1\nActive,6,0\nPlacebo,,\n", 3],
  ['"",arm\na,Placebo\nb,Active\n', 2],
  ["id,event\n", 0],
])("keeps the sparse or odd rows of %j", (text, count) => {
  expect(read(text).rowCount).toBe(count);
});
