import { unparse } from "papaparse";
import type { Format } from "./download";

export type Cell = string | number | null;
export type ChartTable = { columns: string[]; rows: Cell[][] };

/** Text that a spreadsheet would run as a formula is escaped. The byte-order mark makes Excel read it as UTF-8. */
export const toCsv = ({ columns, rows }: ChartTable): string =>
  `\uFEFF${unparse([columns, ...rows], { escapeFormulae: /^[=+\-@\t\r]/ })}`;

const [NARROWEST, WIDEST] = [12, 60];
const LONGEST_CELL = 32_767;

/** The text format keeps Excel from taking a name for a formula even after someone edits its cell. */
const asText = (text: string) => ({ type: String, value: text.slice(0, LONGEST_CELL), format: "@" });

// Excel calls a whole workbook damaged if one cell holds an infinity.
const toCell = (cell: Cell) =>
  cell === null || (typeof cell === "number" && Number.isFinite(cell)) ? cell : asText(String(cell));

/** `note` gets a sheet of its own, so that the first is nothing but the table. */
export async function toWorkbook({ columns, rows }: ChartTable, note?: string): Promise<Blob> {
  const { default: writeXlsxFile } = await import("write-excel-file/universal");
  const widthOf = (heading: string, index: number) =>
    [heading, ...rows.map((row) => row[index])].reduce<number>(
      (width, cell) => (typeof cell === "string" ? Math.max(width, cell.length + 2) : width),
      NARROWEST,
    );
  const table = {
    sheet: "Table",
    data: [
      columns.map((heading) => ({ ...asText(heading), fontWeight: "bold" as const })),
      ...rows.map((row) => row.map(toCell)),
    ],
    columns: columns.map((heading, index) => ({ width: Math.min(widthOf(heading, index), WIDEST) })),
    stickyRowsCount: 1,
  };
  const notes = note ? [{ sheet: "Note", data: [[asText(note)]] }] : [];
  return writeXlsxFile([table, ...notes]).toBlob();
}

/** The files that any table can be saved as. `table` is called only when one is asked for. */
export const tableFormats = (table: () => ChartTable, note?: string): Format[] => [
  { extension: "csv", label: "CSV table", content: () => new Blob([toCsv(table())], { type: "text/csv" }) },
  { extension: "xlsx", label: "Excel workbook", content: () => toWorkbook(table(), note) },
];
