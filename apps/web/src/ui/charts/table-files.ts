import type { Format } from "./download";

export type Cell = string | number | null;
export type ChartTable = { columns: string[]; rows: Cell[][] };

/** What a file says of itself, above its table: a figure must not travel without "hypothetical" or "post hoc". */
export type Caption = { title: string; description?: string };

/** Always three, so that a program can skip them. */
const linesAbove = ({ title, description = "" }: Caption) =>
  [title, description, ""].map((text) => text.replace(/\s+/g, " ").trim());

/** Text that a spreadsheet would run as a formula is escaped. The byte-order mark makes Excel read it as UTF-8. */
export async function toCsv({ columns, rows }: ChartTable, caption: Caption): Promise<string> {
  const { unparse } = await import("papaparse");
  const lines = [...linesAbove(caption).map((text) => [text]), columns, ...rows];
  return `\uFEFF${unparse(lines, { escapeFormulae: /^[=+\-@\t\r]/ })}`;
}

const [NARROWEST, WIDEST] = [12, 60];
const LONGEST_CELL = 32_767;

/** The text format keeps Excel from taking a name for a formula even after someone edits its cell. */
const asText = (text: string) => ({ type: String, value: text.slice(0, LONGEST_CELL), format: "@" });

// Excel calls a whole workbook damaged if one cell holds an infinity.
const toCell = (cell: Cell) =>
  cell === null || (typeof cell === "number" && Number.isFinite(cell)) ? cell : asText(String(cell));

export async function toWorkbook({ columns, rows }: ChartTable, caption: Caption): Promise<Blob> {
  const { default: writeXlsxFile } = await import("write-excel-file/universal");
  const widthOf = (heading: string, index: number) =>
    [heading, ...rows.map((row) => row[index])].reduce<number>(
      (width, cell) => (typeof cell === "string" ? Math.max(width, cell.length + 2) : width),
      NARROWEST,
    );
  const bold = (text: string) => ({ ...asText(text), fontWeight: "bold" as const });
  const above = linesAbove(caption).map((text, index) => [index === 0 ? bold(text) : asText(text)]);
  return writeXlsxFile([...above, columns.map(bold), ...rows.map((row) => row.map(toCell))], {
    sheet: "Table",
    columns: columns.map((heading, index) => ({ width: Math.min(widthOf(heading, index), WIDEST) })),
    stickyRowsCount: above.length + 1,
  }).toBlob();
}

/** The files that any table can be saved as. `table` is called only when one is asked for. */
export const tableFormats = (table: () => ChartTable, caption: Caption): Format[] => [
  {
    extension: "csv",
    label: "CSV table",
    content: async () => new Blob([await toCsv(table(), caption)], { type: "text/csv" }),
  },
  { extension: "xlsx", label: "Excel workbook", content: () => toWorkbook(table(), caption) },
];
