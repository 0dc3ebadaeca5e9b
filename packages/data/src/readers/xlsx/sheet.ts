import { isCalendarDay, SECONDS_PER_DAY } from "../../table/cells";
import { type Cells, STORED_DATE, STORED_NUMBER, STORED_TIME } from "../grid/cells";
import { Grid } from "../grid/grid";
import { type Job, PROGRESS_ROWS, SCANNED } from "../job";
import { counted, quote, refuse, refuseDamaged } from "../refuse";
import { PlainCell } from "./plain-cell";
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

/** Puts the cells of a sheet's rows into a grid. Each method says whether it found anything but blanks. */
class RowReader {
  private readonly plain: PlainCell;
  private number = 0;
  private column = -1;

  constructor(
    private readonly scanner: XmlScanner,
    private readonly workbook: Workbook,
    private readonly grid: Grid,
  ) {
    this.plain = new PlainCell(scanner.xml);
  }

  readRow(): boolean {
    const { scanner, plain, grid } = this;
    const previous = this.number;
    const number = (this.number = Number(scanner.attribute("r") ?? previous + 1));
    if (!(Number.isInteger(number) && number > previous && number < LAST_ROW))
      refuseDamaged(`its rows are out of order after row ${previous}`);
    if (scanner.isEmpty) return false;
    let isFilled = false;
    for (this.column = -1; ;) {
      if (plain.read(scanner.position)) {
        scanner.position = plain.end;
        this.moveTo(plain.column);
        if (this.put(plain.type, plain.style, plain.value)) isFilled = true;
      } else if (!scanner.nextIn("row")) break;
      else if (scanner.opens("c") && this.readCell()) isFilled = true;
    }
    if (isFilled) grid.endRow(number, number > grid.numberOf(grid.rowCount - 1) + 1);
    return isFilled;
  }

  private moveTo(column: number): void {
    if (column <= this.column) refuseDamaged(`the cells of row ${this.number} are out of order`);
    this.column = column;
  }

  private readCell(): boolean {
    const { scanner } = this;
    const reference = scanner.attribute("r");
    this.moveTo(reference === undefined ? this.column + 1 : columnIndex(reference));
    const [type, style] = [scanner.attribute("t") ?? "n", Number(scanner.attribute("s") ?? 0)];
    let content: string | undefined;
    let hasFormula = false;
    while (scanner.nextIn("c")) {
      if (scanner.opens("v")) content = scanner.text();
      else if (scanner.opens("is")) content = readRichText(scanner, "is");
      else hasFormula ||= scanner.opens("f");
    }
    if (hasFormula && (content === undefined || (content === "" && type === "n")))
      refuse(
        `The formula in row ${this.number}, column ${this.column + 1} has no saved result. Open the workbook in Excel, and save it again.`,
      );
    if (!content?.trim()) return false;
    if (type === "b") return this.put(type, style, /1|true/i.test(content) ? "TRUE" : "FALSE");
    if (type !== "n" && type !== "s") return this.put(type, style, content);
    if (!Number.isFinite(Number(content)))
      refuseDamaged(`row ${this.number} gives ${quote(content)} as a number`);
    return this.put(type, style, Number(content));
  }

  private put(type: string, style: number, content: string | number): boolean {
    const { grid, workbook } = this;
    const cells = grid.column(this.column);
    const row = grid.rowCount;
    const format = workbook.formats[style] ?? "general";
    if (format === "text") cells.lastTextRow = row;
    if (typeof content === "string") return setWhole(cells, row, content);
    if (type === "s")
      return setWhole(cells, row, workbook.strings[content] ?? refuseDamaged("a cell's text is missing"));
    setNumber(cells, row, content, format, workbook);
    return true;
  }
}

export function readSheet(scanner: XmlScanner, workbook: Workbook, job: Job): Grid {
  const grid = new Grid("row", job);
  const reader = new RowReader(scanner, workbook, grid);
  let hidden = 0;
  let merged: string | undefined;
  while (scanner.next()) {
    if (scanner.opens("mergeCell")) {
      const range = scanner.attribute("ref") ?? "";
      const [top, bottom] = range.match(/\d+/g) ?? [];
      if (top !== bottom) merged ??= range;
    }
    if (!scanner.opens("row")) continue;
    const isHidden = /^(1|true)$/.test(scanner.attribute("hidden") ?? "");
    if (!reader.readRow()) continue;
    if (isHidden) hidden++;
    if (grid.rowCount % PROGRESS_ROWS === 1) job.progress((SCANNED * scanner.position) / scanner.xml.length);
  }
  if (hidden > 0)
    job.notes.push(`The sheet hides or filters out ${counted(hidden, "row")}. All rows were read.`);
  if (merged)
    job.notes.push(`Where cells are merged, as in ${quote(merged)}, only the first holds the value.`);
  return grid;
}
