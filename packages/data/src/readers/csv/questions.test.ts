import { describe, expect, test } from "vitest";
import type { ReadOptions } from "../../table";
import { readTable } from "../read-table";
import { questionOf, refusalOf, rowsOf } from "../samples/outcomes";
import { encode } from "../samples/sample";

const read = (text: string, options?: ReadOptions) => readTable(encode(text), "data.csv", options);

describe("questions", () => {
  test.each<[string, object, ReadOptions, unknown[][]]>([
    [
      "id,day\n1,03/04/2020\n",
      { option: "dateOrder", line: 2, column: "day", value: "03/04/2020", answers: ["dmy", "mdy", "none"] },
      { dateOrder: "mdy" },
      [[1, "2020-03-04"]],
    ],
    [
      "id,day\n1,13/04/2020\n2,04/13/2020\n",
      { option: "dateOrder", line: 3 },
      { dateOrder: "dmy" },
      [
        [1, "2020-04-13"],
        [2, "04/13/2020"],
      ],
    ],
    [
      "id,day\n1,13.04.2020\n2,03/04/2020\n",
      { option: "dateOrder", line: 3, answers: ["dmy", "mdy", "none"] },
      { dateOrder: "dmy" },
      [
        [1, "2020-04-13"],
        [2, "2020-04-03"],
      ],
    ],
    ["id,x\n10-01-15,1\n", { option: "dateOrder" }, { dateOrder: "none" }, [["10-01-15", 1]]],
    [
      "id,born\n1,31-JAN-45\n2,01-FEB-29\n",
      { option: "latestYear", value: "31-JAN-45" },
      { latestYear: 2029 },
      [
        [1, "1945-01-31"],
        [2, "2029-02-01"],
      ],
    ],
    [
      "id;x\n1;12\n2;1.234\n",
      { option: "decimalMark", line: 3, answers: ["point", "comma"] },
      { decimalMark: "comma" },
      [
        [1, 12],
        [2, 1234],
      ],
    ],
    ['id,x\n1,"1,234"\n', { option: "decimalMark" }, { decimalMark: "comma" }, [[1, 1.234]]],
    [
      "a;b;c\n0.5;0,5;1,234\n",
      { option: "decimalMark", column: "c" },
      { decimalMark: "point" },
      [[0.5, 0.5, 1234]],
    ],
    [
      "weight, kg;arm\n1,5;x\n",
      { option: "delimiter", answers: ["comma", "semicolon"] },
      { delimiter: "semicolon" },
      [[1.5, "x"]],
    ],
    ["weight\n70,5\n80\n", { option: "delimiter" }, { delimiter: "semicolon" }, [[70.5], [80]]],
    [
      "1,2\n3,4\n",
      { option: "headerRow", answers: [1, 0] },
      { headerRow: 0 },
      [
        [1, 2],
        [3, 4],
      ],
    ],
    [
      "Study A, control\nid,event\nP1,1\n",
      { option: "headerRow", answers: [1, 2, 0] },
      { headerRow: 2 },
      [["P1", 1]],
    ],
    [
      "Exported,2024-05-01\n\nid,event\n1,1\n2,0\n",
      { option: "headerRow" },
      { headerRow: 3 },
      [
        [1, 1],
        [2, 0],
      ],
    ],
    [
      "id,weight\n,kg\nP1,70\nP2,80\n",
      { option: "firstRow", answers: [3, 2] },
      { firstRow: 3 },
      [
        ["P1", 70],
        ["P2", 80],
      ],
    ],
    [
      "id,a,b,c\nP1,1,2,3\n\nRows,1,,\n",
      { option: "lastRow", answers: [2, 4] },
      { lastRow: 2 },
      [["P1", 1, 2, 3]],
    ],
    ["id,a,b\nP1,1,2\nP2,1", { option: "lastRow", line: 3, answers: [2] }, { lastRow: 2 }, [["P1", 1, 2]]],
    [
      "arm,a,b\nPlacebo,1,2\nThe High Do",
      { option: "lastRow", line: 3 },
      { lastRow: 2 },
      [["Placebo", 1, 2]],
    ],
  ])("%j asks, and the answer settles it", (text, question, answer, rows) => {
    expect(questionOf(() => read(text))).toMatchObject(question);
    expect(rowsOf(read(text, answer))).toEqual(rows);
  });

  test("names both meanings", () => {
    expect(questionOf(() => read("id,day\n1,03/04/2020\n")).message).toContain("2020-04-03 or 2020-03-04");
  });

  test("text that is not UTF-8 is never guessed at", () => {
    const western = Buffer.from("id,cost\n1,x\n2,\x805 \xFC\n", "latin1");
    expect(questionOf(() => readTable(western, "a.csv"))).toMatchObject({ option: "encoding", line: 3 });
    expect(rowsOf(readTable(western, "a.csv", { encoding: "windows-1252" }))[1]).toEqual([2, "€5 ü"]);
    for (const mark of ["\uFEFF", ""]) {
      const wide = Buffer.from(`${mark}a\tb\n1\t2\n`, "utf16le");
      expect(questionOf(() => readTable(wide, "a.txt")).option).toBe("encoding");
      expect(rowsOf(readTable(wide, "a.txt", { encoding: "utf-16le" }))).toEqual([[1, 2]]);
    }
  });
});

test.each([
  ["id,site,age\n1,Lyon,5\n2,Paris, Texas,6\n3,Rome,7\n", "4 fields in line 3"],
  ["id,site,age\n1,Lyon,5\n2,Paris, Texas,\n3,Rome,7\n", "4 fields in line 3"],
  ["id,site,age\n1,Paris, Texas,\n2,Lyon,5\n", "4 fields in line 2"],
  ["id,site,age\n1,Lyon,5\n2,6\n3,Rome,7\n", "2 fields in line 3"],
  ['id,site\n1,Lyon\n2,"Par', "The quotes in line 3 do not pair up"],
  [" \n,,\n", "The file is empty."],
])("refuses %j", (text, cause) => {
  expect(refusalOf(() => read(text)).message).toContain(cause);
});
