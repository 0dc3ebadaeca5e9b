import { deflateSync, gzipSync } from "node:zlib";
import { Refusal } from "@priorwork/stats/schema";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FILE_LIMITS, type Table } from "../table";
import { readTable } from "./read-table";
import { contentOf, refusalOf, rowsOf } from "./samples/outcomes";
import { encode, TRIAL } from "./samples/sample";
import { writeSas7bdat } from "./samples/write-sas7bdat";
import { writeCsv, writeDatasetJson } from "./samples/write-text";
import { packWorkbook, writeXlsx } from "./samples/write-xlsx";
import { writeXport } from "./samples/write-xport";

const SAS_FILES = ([4, 8] as const).flatMap((word) =>
  [true, false].flatMap((littleEndian) =>
    ([undefined, "runs", "ross"] as const).map((compression): [string, Uint8Array] => [
      `${word * 8}-bit ${littleEndian ? "little" : "big"}-endian ${compression ?? "plain"}.sas7bdat`,
      writeSas7bdat(TRIAL, { word, littleEndian, compression, pageLength: 2048 }),
    ]),
  ),
);
const NDJSON = writeDatasetJson(TRIAL, "ndjson");
const FILES: [string, Uint8Array][] = [
  ["trial.csv", writeCsv(TRIAL)],
  ["1900.xlsx", writeXlsx(TRIAL)],
  ["1904.xlsx", writeXlsx(TRIAL, { from1904: true, level: 0 })],
  ["version 5.xpt", writeXport({ TRIAL }, 5)],
  ["version 8.xpt", writeXport({ TRIAL }, 8)],
  ["trial.json", writeDatasetJson(TRIAL, "json")],
  ["trial.ndjson", NDJSON],
  ["gzip.dsjc", gzipSync(NDJSON)],
  ["zlib.dsjc", deflateSync(NDJSON)],
  ...SAS_FILES,
];

/** A table that keeps the promises of its type, or nothing for a refusal. Anything else throws. */
function tryReading(bytes: Uint8Array, name: string): Table | undefined {
  try {
    const table = readTable(bytes, name);
    expect(table.rowNumbers).toHaveLength(table.rowCount);
    expect(new Set(table.columns.map((column) => column.name.toLowerCase())).size).toBe(table.columns.length);
    for (const column of table.columns) {
      expect(column.type === "text" ? column.codes : column.values).toHaveLength(table.rowCount);
      const texts = column.type === "text" ? column.dictionary : [];
      expect(new Set(texts).size).toBe(texts.length);
    }
    expect(
      rowsOf(table)
        .flat()
        .filter((cell) => typeof cell === "number" && !Number.isFinite(cell)),
    ).toEqual([]);
    return table;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const edits = (length: number) =>
  fc.array(
    fc.tuple(
      fc.noBias(fc.nat(length - 1)),
      fc.oneof(fc.nat(255), fc.constantFrom(0, 255, ...encode('",;<>/[]\n019'))),
    ),
    {
      minLength: 1,
      maxLength: 8,
    },
  );

function edited(bytes: Uint8Array, changes: [number, number][]): Uint8Array {
  const copy = Uint8Array.from(bytes);
  for (const [at, byte] of changes) copy[at] = byte;
  return copy;
}

const FUZZ = { seed: 3, numRuns: 300 };

describe.each(FILES)("%s", (name, bytes) => {
  test("holds the same table as every other format", () => {
    const table = readTable(bytes, name);
    expect(contentOf(table)).toEqual({
      columns: TRIAL.columns.map(({ name, type }) => ({ name, type })),
      rows: TRIAL.rows,
    });
    const labels = TRIAL.columns.map(({ label }) => (/csv|xlsx/.test(name) ? "" : label));
    expect(table.columns.map(({ label }) => label)).toEqual(labels);
  });

  test("gives a table or a refusal whichever bytes change", () => {
    fc.assert(
      fc.property(edits(bytes.length), (changes) => void tryReading(edited(bytes, changes), name)),
      FUZZ,
    );
  });

  test("is never read as a shorter file when cut, where its format can tell", () => {
    const step = name.endsWith("sas7bdat") ? 64 : 1;
    const counts = new Set<number | undefined>([undefined, TRIAL.rows.length]);
    for (let length = 0; length < bytes.length; length += step)
      counts.add(tryReading(bytes.subarray(0, length), name)?.rowCount);
    // Neither counts its rows, so a cut exactly between rows cannot be seen.
    const unseen = { "trial.csv": [0, 1, 2, 3], "version 5.xpt": [0] }[name] ?? [];
    expect(counts).toEqual(new Set([undefined, TRIAL.rows.length, ...unseen]));
  });
});

test("gives a table or a refusal whichever bytes of a sheet change behind a right checksum", () => {
  const xml = encode(
    '<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="inlineStr"><is><t>b&amp;</t></is></c></row>' +
      '<row r="2"><c r="A2" s="1"><v>43831</v></c><c r="B2" s="3"><f>A2</f><v>0.5</v></c></row>',
  );
  const property = fc.property(edits(xml.length), (changes) => {
    const Data = new TextDecoder().decode(edited(xml, changes));
    tryReading(packWorkbook({ Data }, { strings: ["<t>a</t>"], level: 0 }), "a.xlsx");
  });
  fc.assert(property, { ...FUZZ, numRuns: 2000 });
});

test("gives a table or a refusal for any arrangement of cells", () => {
  const cell = fc.constantFrom(
    "",
    "a",
    "Total",
    "1",
    "1,234",
    "1.5",
    "007",
    "NA",
    "3/4/20",
    "13.1.2020",
    "1:00",
    "a b c",
  );
  const property = fc.property(fc.array(fc.array(cell, { maxLength: 4 })), (rows) => {
    tryReading(encode(rows.map((row) => row.join(";")).join("\n")), "a.csv");
  });
  fc.assert(property, { ...FUZZ, numRuns: 2000 });
});

test.each([
  ["old.xls", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "save it as an Excel Workbook (.xlsx)"],
  ["export.xls", "<html><table>", "a web page"],
  ["library.xpt", "**COMPRESSED** **COMPRESSED**", "PROC CIMPORT"],
  ["data.rds", "\x1F\x8B", "Save the table, unzipped, as CSV"],
  ["data.xlsx", "id,event\n", "does not begin as a .xlsx file does"],
  ["data.csv", "", "The file is empty."],
])("says what to do with %s", (name, opening, advice) => {
  expect(refusalOf(() => readTable(Buffer.from(opening, "latin1"), name)).message).toContain(advice);
});

test("goes by a file's content where its name misleads", () => {
  expect(readTable(writeXlsx(TRIAL), "trial.csv").reading.format).toBe("xlsx");
  expect(readTable(writeCsv(TRIAL), "trial.xls").reading.format).toBe("csv");
});

describe("limits", () => {
  const cause = (bytes: Uint8Array, name: string) => refusalOf(() => readTable(bytes, name)).message;

  test("a million rows are read, with progress, and one more is refused", () => {
    const text = `Title\nx,y\n${"1,2\n".repeat(FILE_LIMITS.rows)}`;
    const fractions: number[] = [];
    expect(readTable(encode(text), "a.csv", {}, (fraction) => fractions.push(fraction)).rowCount).toBe(
      1_000_000,
    );
    expect(fractions.length).toBeGreaterThan(20);
    expect([...fractions, 1]).toEqual([...fractions.toSorted((a, b) => a - b), fractions.at(-1)]);
    expect(cause(encode(`${text}1,2\n`), "a.csv")).toContain("1,000,000 rows");
  });

  test("bytes, columns, cells and the length of a cell", () => {
    expect(cause(new Uint8Array(FILE_LIMITS.bytes + 1), "a.csv")).toContain("the limit is 100 MB");
    expect(cause(encode("a,".repeat(2001)), "a.csv")).toContain("2,000 columns");
    expect(cause(encode(`${"a,".repeat(2000)}\n${"1\n".repeat(26_000)}`), "a.csv")).toContain(
      "50,000,000 cells",
    );
    expect(cause(encode("a".repeat(32_768)), "a.csv")).toContain("32,767 characters");
  });

  test("a stream that unpacks past the limit", () => {
    const member = gzipSync(Buffer.alloc(2 ** 20, " "));
    expect(cause(Buffer.concat(Array.from({ length: 401 }, () => member)), "a.dsjc")).toContain(
      "limit of 400 MB",
    );
  });

  test("headers that claim absurd sizes", () => {
    const workbook = Buffer.from(writeXlsx(TRIAL));
    workbook.writeUInt32LE(2 ** 31, workbook.lastIndexOf("PK\x01\x02") + 24);
    expect(cause(workbook, "a.xlsx")).toContain("limit of 400 MB");

    const sas = Buffer.from(writeSas7bdat(TRIAL, { word: 8, littleEndian: true }));
    sas.writeUInt32LE(2 ** 31, sas.indexOf("F7F7F7F7", 0, "hex") + 6 * 8);
    expect(cause(sas, "a.sas7bdat")).toContain("1,000,000 rows");
  });
});
