import { describe, expect, test } from "vitest";
import { readTable } from "../read-table";
import { questionOf, refusalOf, rowsOf } from "../samples/outcomes";
import { encode, type Sample, TRIAL } from "../samples/sample";
import { writeSas7bdat } from "../samples/write-sas7bdat";
import { writeXport } from "../samples/write-xport";
import { type Decompress, decompressRoss, decompressRuns } from "./decompress";

const MODERN = { word: 8, littleEndian: true } as const;
const numbers = (values: (number | string | null)[], format?: string): Sample => ({
  columns: [{ name: "X", type: "number", format }],
  rows: values.map((value) => [value]),
});

describe.each([
  ["XPORT", (sample: Sample) => readTable(writeXport({ DATA: sample }, 5), "a.xpt")],
  ["sas7bdat", (sample: Sample) => readTable(writeSas7bdat(sample, MODERN), "a.sas7bdat")],
])("%s", (_, read) => {
  test.each([
    ["YYMMDD", 21_915, "2020-01-01"],
    ["E8601DA", -1, "1959-12-31"],
    ["DATETIME", 86_461.5, "1960-01-02T00:01:01.500"],
    ["DTDATE", 86_400, "1960-01-02T00:00:00"],
    ["TIME", 90_000, "25:00:00"],
    ["BEST", 21_915, 21_915],
    ["DAYGRP", 3, 3],
    ["DATE", 1e12, 1e12],
  ])("the format %s shows %d as %s", (format, stored, shown) => {
    expect(rowsOf(read(numbers([stored], format)))).toEqual([[shown]]);
  });

  test("special missing values are missing, and counted", () => {
    const table = read(numbers([".A", null, ".Z", 1]));
    expect(rowsOf(table).flat()).toEqual([null, null, null, 1]);
    expect(table.reading.notes.join()).toContain("2 special missing values");
  });
});

describe("XPORT", () => {
  test("reads IBM's own examples of its floating point", () => {
    const bytes = Buffer.from(writeXport({ DATA: numbers([0, 0]) }, 5));
    bytes.write("C276A000000000004110000000000000", bytes.length - 80, "hex");
    expect(rowsOf(readTable(bytes, "a.xpt")).flat()).toEqual([-118.625, 1]);
  });

  test("version 8 has long names and labels, and counts rows that look like padding", () => {
    const column = {
      name: "A_name_of_more_than_eight",
      label: "A label ".repeat(9).trim(),
      type: "text",
    } as const;
    const table = readTable(writeXport({ DATA: { columns: [column], rows: [["x"], [""]] } }, 8), "a.xpt");
    expect(table.columns).toMatchObject([column]);
    expect(rowsOf(table)).toEqual([["x"], [""]]);
  });

  test("asks which data set, and which encoding", () => {
    const library = writeXport({ ADSL: TRIAL, ADTTE: numbers([7]) }, 5);
    expect(questionOf(() => readTable(library, "a.xpt")).answers).toEqual(["ADSL", "ADTTE"]);
    expect(rowsOf(readTable(library, "a.xpt", { sheet: "ADTTE" }))).toEqual([[7]]);

    const western = Buffer.from(writeXport({ DATA: TRIAL }, 5));
    western.write("Ly\xF6n", western.indexOf("Lyon"), "latin1");
    expect(questionOf(() => readTable(western, "a.xpt")).option).toBe("encoding");
    expect(rowsOf(readTable(western, "a.xpt", { encoding: "windows-1252" }))[2]?.[1]).toBe("Lyön");
  });

  test("refuses a version 5 file that stops in the middle of a row", () => {
    const cut = writeXport({ DATA: TRIAL }, 5).subarray(0, -80);
    expect(refusalOf(() => readTable(cut, "a.xpt")).message).toContain("middle of a row");
  });
});

describe("sas7bdat", () => {
  test.each([undefined, "runs"] as const)("leaves out deleted rows (compression: %s)", (compression) => {
    const bytes = writeSas7bdat(TRIAL, { ...MODERN, compression, deleted: [0, 2] });
    expect(rowsOf(readTable(bytes, "a.sas7bdat")).map(([id]) => id)).toEqual(["0002", "0004"]);
  });

  test("reads many pages, and rows that begin like a part of the description", () => {
    const values = Array.from({ length: 900 }, (_, row) => (row % 2 ? row / 7 : 1 - 2 ** -53));
    for (const compression of [undefined, "ross"] as const) {
      const bytes = writeSas7bdat(numbers(values), { word: 4, littleEndian: true, compression });
      expect(rowsOf(readTable(bytes, "a.sas7bdat")).flat()).toEqual(values);
    }
  });

  test.each([
    [62, "\x80", "€"],
    [35, "\xCB", "Λ"],
    [63, "\xCB", "Λ"],
    [64, "\xDE", "Ş"],
    [65, "\xEC", "ל"],
    [66, "\xE1", "ل"],
    [67, "\xD9", "Ł"],
  ])("uses the encoding that the file declares as %i", (code, byte, letter) => {
    const bytes = Buffer.from(writeSas7bdat(TRIAL, MODERN));
    bytes[70] = code;
    bytes.write(byte, bytes.indexOf("Lyon"), "latin1");
    expect(rowsOf(readTable(bytes, "a.sas7bdat"))[2]?.[1]).toBe(`${letter}yon`);
  });

  const expand = (decompress: Decompress, hex: string, length: number) => {
    const row = new Uint8Array(length);
    decompress(Buffer.from(hex.replaceAll(" ", ""), "hex"), row);
    return row;
  };

  test.each([
    ["81 6162 C1 63 D0 E1 F0", "abcccc@@   \0\0"],
    ["41 02 61 50 00 60 01 70 02", "a".repeat(276) + "@".repeat(17) + " ".repeat(18) + "\0".repeat(19)],
    [
      `00 01 ${"61".repeat(65)} 21 ${"62".repeat(97)} B0 ${"63".repeat(49)}`,
      "a".repeat(65) + "b".repeat(97) + "c".repeat(49),
    ],
    [`10 00 ${"61".repeat(4160)}`, "a".repeat(4160)],
  ])("expands runs %#", (hex, text) => {
    expect(expand(decompressRuns, hex, text.length)).toEqual(encode(text));
  });

  test.each([
    ["1800 616263 5000 0164", "abcabcabdddd"],
    ["C000 110161 200001", "a".repeat(53)],
  ])("expands Ross's compression %#", (hex, text) => {
    expect(expand(decompressRoss, hex, text.length)).toEqual(encode(text));
  });

  test("refuses a row that expands to another length", () => {
    expect(refusalOf(() => expand(decompressRuns, "C1 63", 5)).message).toContain("does not unpack");
    expect(refusalOf(() => expand(decompressRoss, "8000 5000", 5)).message).toContain("does not unpack");
  });
});
