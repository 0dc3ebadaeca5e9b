import { type ColumnPreview, previewTable } from "@priorwork/data/preview";
import type { Cell, FileFormat, FileTable } from "@priorwork/data/table";
import { toArgument, toFlag } from "./flags";

const FORMAT_NAMES: Record<FileFormat, string> = {
  csv: "Delimited text",
  xlsx: "Excel workbook",
  xport: "SAS transport file",
  sas7bdat: "SAS data set",
  datasetJson: "Dataset-JSON",
};

const LISTED_VALUES = 5;
const LONGEST_TEXT = 40;

const brief = (cell: Cell) => {
  const text = String(cell).replace(/\s+/g, " ");
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
};

function describeValues({ type, distinct, values, min, max }: ColumnPreview): string {
  if (type !== "text" && distinct > LISTED_VALUES) return `${min} to ${max}`;
  const listed = values.slice(0, LISTED_VALUES).map(({ value, count }) => `${brief(value)} (${count})`);
  return [...listed, ...(distinct > LISTED_VALUES ? ["…"] : [])].join(", ");
}

function align(rows: string[][]): string[] {
  const widths = rows[0]?.map((_, index) => Math.max(...rows.map((row) => row[index]?.length ?? 0))) ?? [];
  return rows.map((row) =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

/** The lines of a readable account of a file: how it was read, and what each column holds. */
export function describeTable(table: FileTable): string[] {
  const { format, choices, sheets, notes } = table.reading;
  const { rowCount, columns } = previewTable(table);
  const hasLabels = columns.some(({ label }) => label !== "");
  const labelled = (label: string) => (hasLabels ? [label] : []);
  const settings = Object.entries(choices).map(([option, value]) => `${toFlag(option)} ${toArgument(value)}`);
  return [
    `${FORMAT_NAMES[format]}. Rows: ${rowCount.toLocaleString("en-US")}. Columns: ${columns.length}.`,
    `Read as with ${settings.join(" ")}`,
    ...(sheets.length > 1 ? [`The file holds: ${sheets.join(", ")}`] : []),
    "",
    ...align([
      ["Column", ...labelled("Label"), "Type", "Missing", "Distinct", "Values"],
      ...columns.map((column) => [
        brief(column.name),
        ...labelled(brief(column.label)),
        column.type,
        String(column.missing),
        String(column.distinct),
        describeValues(column),
      ]),
    ]),
    ...(notes.length > 0 ? ["", ...notes] : []),
  ];
}
