import { expect, test } from "vitest";
import { readTable } from "../read-table";
import { refusalOf, rowsOf } from "../samples/outcomes";
import { encode } from "../samples/sample";

const read = (json: string) => readTable(encode(json), "a.json");
const dataset = (column: object, cells: unknown[], changes: object = {}) =>
  JSON.stringify(
    {
      rows: cells.map((cell) => [cell]),
      label: 'A label with "rows": [ in it',
      columns: [{ name: "X", ...column }],
      records: cells.length,
      datasetJSONVersion: "1.1.0",
      ...changes,
    },
    null,
    2,
  );

test.each<[object, unknown[], unknown[]]>([
  [{ dataType: "string" }, ["1015", "NA", "]\\", null], ["text", "1015", "NA", "]\\", ""]],
  [{ dataType: "decimal" }, ["1,234.50", "", null], ["number", 1234.5, null, null]],
  [{ dataType: "boolean" }, [true, null], ["text", "true", ""]],
  [{ dataType: "date" }, ["2014-03-02", ""], ["date", "2014-03-02", null]],
  [{ dataType: "date" }, ["2014-03-02", "2014-03"], ["text", "2014-03-02", "2014-03"]],
  [{ dataType: "datetime" }, ["2014-03-02T10:30"], ["text", "2014-03-02T10:30"]],
  [
    { dataType: "datetime", targetDataType: "integer" },
    ["2014-03-02T10:30"],
    ["dateTime", "2014-03-02T10:30:00"],
  ],
  [{ dataType: "time", targetDataType: "integer" }, ["10:30:05"], ["time", "10:30:05"]],
  [{ dataType: "integer", displayFormat: "DATE9." }, [21_915], ["date", "2020-01-01"]],
  [{ dataType: "integer" }, [], ["number"]],
])("reads %j", (column, cells, expected) => {
  const table = read(dataset(column, cells));
  expect([table.columns[0]?.type, ...rowsOf(table).flat()]).toEqual(expected);
});

const INTEGER = { dataType: "integer" };

test.each([
  [dataset(INTEGER, [1], { records: 2 }), "declares 2 records but holds 1"],
  [dataset(INTEGER, [1], { rows: [[1, 2]] }), "Row 1 must have one value for each"],
  [dataset(INTEGER, [1, "many"]), "declared as integer, but has “many” in row 2"],
  [dataset(INTEGER, [2 ** 60]), "declared as integer"],
  [dataset({ dataType: "money" }, [1]), "columns.0.dataType"],
  [dataset(INTEGER, [1], { datasetJSONVersion: "1.0.0" }), "version “1.0.0”"],
  ['{"name": "a package"}', "JSON, but not Dataset-JSON"],
  [`{"a":${"[".repeat(100_000)}`, "nested far too deeply"],
])("refuses %#", (json, cause) => {
  expect(refusalOf(() => read(json)).message).toContain(cause);
});
