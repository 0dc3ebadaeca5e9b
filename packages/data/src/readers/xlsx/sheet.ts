import { isCalendarDay, SECONDS_PER_DAY } from "../../table/cells";
import { type Cells, STORED_DATE, STORED_NUMBER, STORED_TIME } from "../grid/cells";
import { Grid } from "../grid/grid";
import { type Job, PROGRESS_ROWS, SCANNED } from "../job";
import { counted, quote, refuse, refuseDamaged } from "../refuse";
import type { CellFormat } from "./styles";
import type { Workbook } from "./workbook";
import { readRichText, type XmlScanner } from "./xml";

/** Excel counts a 29 February 1900, which never was, as this day. */
const FALSE_LEAP_DAY = 60;
const DAYS_TO_1970 = { from1900: 25_569, from1904: 24_107 };
const LAST_ROW = 2 ** 31;

/** "C7" is column 2. */
function columnIndex(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++)
    column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

const setWhole = (cells: Cells, row: number, text: string) => cells.setText(row, text, 0, text.length);

const toSeconds = (days: number) => Math.round(days * SECONDS_PER_DAY * 1000) / 1000;

function setNumber(cells: Cells, row: number, value: number, format: CellFormat, workbook: Workbook): void {
  if (format === "date") {
    const day = workbook.countsFrom1904
      ? value - DAYS_TO_1970.from1904
      : value - DAYS_TO_1970.from1900 + (value < FALSE_LEAP_DAY ? 1 : 0);
    if (!workbook.countsFrom1904 && Math.floor(value) === FALSE_LEAP_DAY) setWhole(cells, row, "1900-02-29");
    else if (value >= 0 && isCalendarDay(day)) cells.setValue(row, STORED_DATE, toSeconds(day));
    else cells.setValue(row, STORED_NUMBER, value);
  } else if (format === "time" && isCalendarDay(value)) cells.setValue(row, STORED_TIME, toSeconds(value));
  else if (typeof format === "number" && Number.isSafeInteger(value) && value >= 0)
    setWhole(cells, row, String(value).padStart(format, "0"));
  else cells.setValue(row, STORED_NUMBER, value);
}

/** Reads the cell that the scanner is at, and says whether it holds anything. */
function readCell(
  scanner: XmlScanner,
  workbook: Workbook,
  grid: Grid,
  column: number,
  number: number,
): boolean {
  const type = scanner.attribute("t") ?? "n";
  const format = workbook.formats[Number(scanner.attribute("s") ?? 0)] ?? "general";
  let content: string | undefined;
  let hasFormula = false;
  while (scanner.nextIn("c")) {
    if (scanner.opens("v")) content = scanner.text();
    else if (scanner.opens("is")) content = readRichText(scanner, "is");
    else hasFormula ||= scanner.opens("f");
  }
  if (hasFormula && (content === undefined || (content === "" && type === "n")))
    refuse(
      `The formula in row ${number}, column ${column + 1} has no saved result. Open the workbook in Excel, and save it again.`,
    );
  if (!content) return false;

  const [cells, row] = [grid.column(column), grid.rowCount];
  if (format === "text") cells.lastTextRow = row;
  if (type === "s")
    return setWhole(
      cells,
      row,
      workbook.strings[Number(content)] ?? refuseDamaged("a cell's text is missing"),
    );
  if (type === "b") return setWhole(cells, row, /1|true/i.test(content) ? "TRUE" : "FALSE");
  if (type !== "n") return setWhole(cells, row, content);
  const value = Number(content);
  if (!Number.isFinite(value)) refuseDamaged(`row ${number} gives ${quote(content)} as a number`);
  setNumber(cells, row, value, format, workbook);
  return true;
}

export function readSheet(scanner: XmlScanner, workbook: Workbook, job: Job): Grid {
  const grid = new Grid("row");
  let [number, hidden] = [0, 0];
  const merged: string[] = [];
  while (scanner.next()) {
    if (scanner.opens("mergeCell") && merged.length === 0) {
      const range = scanner.attribute("ref") ?? "";
      const [top, bottom] = range.match(/\d+/g) ?? [];
      if (top !== bottom) merged.push(range);
    }
    if (!scanner.opens("row")) continue;
    const previous = number;
    number = Number(scanner.attribute("r") ?? number + 1);
    if (!(Number.isInteger(number) && number > previous && number < LAST_ROW))
      refuseDamaged(`its rows are out of order after row ${previous}`);
    const isHidden = /^(1|true)$/.test(scanner.attribute("hidden") ?? "");
    let isFilled = false;
    for (let column = -1; scanner.nextIn("row");) {
      if (!scanner.opens("c")) continue;
      const reference = scanner.attribute("r");
      const next = reference === undefined ? column + 1 : columnIndex(reference);
      if (next <= column) refuseDamaged(`the cells of row ${number} are out of order`);
      if (readCell(scanner, workbook, grid, (column = next), number)) isFilled = true;
    }
    if (!isFilled) continue;
    if (isHidden) hidden++;
    grid.endRow(number, number > grid.numberOf(grid.rowCount - 1) + 1);
    if (grid.rowCount % PROGRESS_ROWS === 1) job.progress((SCANNED * scanner.position) / scanner.xml.length);
  }
  if (hidden > 0)
    job.notes.push(`The sheet hides or filters out ${counted(hidden, "row")}. All rows were read.`);
  for (const range of merged)
    job.notes.push(`Where cells are merged, as in ${quote(range)}, only the first holds the value.`);
  return grid;
}
