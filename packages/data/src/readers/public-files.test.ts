import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import type { ReadOptions } from "../table";
import { readTable } from "./read-table";
import { rowsOf } from "./samples/outcomes";

/** Files that SAS, Excel and other programs wrote, published by other projects and not part of this one. */
const FOLDER = fileURLToPath(new URL("../../../../../shared/public-files/", import.meta.url));

const read = (path: string, options?: ReadOptions) => readTable(readFileSync(FOLDER + path), path, options);
const filesIn = (folder: string, ending: string) =>
  readdirSync(FOLDER + folder).flatMap((name) => (name.endsWith(ending) ? [`${folder}/${name}`] : []));

describe.skipIf(!existsSync(FOLDER))("published files", () => {
  test.each([
    ...["adsl", "adtte"].flatMap((name) =>
      ["ndjson", "dsjc", "xpt"].map(
        (ending) => [`datasetjson/${name}.${ending}`, `datasetjson/${name}.json`] as const,
      ),
    ),
    ["datasetjson/dm.xpt", "datasetjson/dm.json"],
    ["pyreadstat/sample.xpt", "pyreadstat/sample.csv"],
    ["pyreadstat/sample.sas7bdat", "pyreadstat/sample.csv"],
    ["pyreadstat/sample_bincompressed.sas7bdat", "pyreadstat/sample.csv"],
    ["pyreadstat/dates.sas7bdat", "pyreadstat/dates.csv"],
    ["pyreadstat/sas.xpt8", "pyreadstat/sas.xpt5"],
    ["readxl/iris-google-doc.xlsx", "readxl/iris-excel-xlsx.xlsx"],
  ])("%s holds what %s does", (path, twin) => {
    const [actual, expected] = [path, twin].map((each) => {
      const table = read(each);
      // A CSV file has no labels, and this XPORT file words two of its labels differently.
      const sharesLabels = !twin.endsWith("csv") && !path.endsWith("adtte.xpt");
      const headings = table.columns.map(({ name, label }) => [name.toUpperCase(), sharesLabels && label]);
      return { headings, rows: rowsOf(table).map((row) => row.map((cell) => cell ?? "")) };
    });
    expect(actual).toEqual(expected);
  });

  test("csv-spectrum's files parse as it says", () => {
    for (const path of filesIn("csv-spectrum", ".csv")) {
      const table = read(path);
      const records = rowsOf(table).map((row) =>
        Object.fromEntries(table.columns.map(({ name }, index) => [name, String(row[index] ?? "")])),
      );
      // The published CSV files have lost their carriage returns, and the expected values have not.
      const expected = readFileSync(FOLDER + path.replace(/csv$/, "json"), "utf8").replaceAll("\\r", "");
      expect(records, path).toEqual(JSON.parse(expected));
    }
  });

  test("R's files hold what splitting their lines gives", () => {
    for (const path of [...filesIn("hdbayes", ".csv"), ...filesIn("psborrow2", ".csv")]) {
      const [, ...lines] = readFileSync(FOLDER + path, "utf8")
        .trimEnd()
        .split(/\r?\n/);
      const cells = lines.map((line) =>
        line.split(",").map((cell) => (/\d/.test(cell) ? Number(cell) : cell || null)),
      );
      expect(rowsOf(read(path)), path).toEqual(cells);
    }
  });

  test("a table is found between notes", () => {
    for (const sheet of ["arts", "other"])
      expect([...read("readxl/deaths.xlsx", { sheet }).rowNumbers]).toEqual([
        6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
      ]);
  });

  test("Japanese text is kept as it is", () => {
    const path = "datasetjson/ae_i18n.json";
    const { rows } = JSON.parse(readFileSync(FOLDER + path, "utf8"));
    const blanked = (table: unknown[][]) => table.map((row) => row.map((cell) => cell ?? ""));
    expect(blanked(rowsOf(read(path)))).toEqual(blanked(rows));
  });
});
