import type { Table } from "../../table/types";
import { chooseSheet } from "../choose-sheet";
import { gridToTable } from "../grid/grid-to-table";
import type { Job } from "../job";
import { readSheet } from "./sheet";
import { openPart, readWorkbook, type Sheet } from "./workbook";
import { XmlScanner } from "./xml";
import { Zip } from "./zip";

const [EMPTY, NOTES, TABLE] = [0, 1, 2];

/** Tells a sheet that may hold a table from an empty one, or one with a few notes in a single column. */
function rank(zip: Zip, { path, isHidden }: Sheet): number {
  if (isHidden) return EMPTY;
  const { bytes, isWhole } = zip.peek(path);
  if (!isWhole) return TABLE;
  let [wideRows, cells, rows] = [0, 0, 0];
  for (const scanner = new XmlScanner(new TextDecoder().decode(bytes)); scanner.next();) {
    if (scanner.opens("row")) cells = 0;
    if (!scanner.opens("v") && !scanner.opens("is")) continue;
    if (++cells === 1) rows++;
    if (cells === 2) wideRows++;
  }
  return wideRows > 1 || rows > 10 ? TABLE : rows > 0 ? NOTES : EMPTY;
}

export function readXlsx(bytes: Uint8Array, job: Job): Table {
  const zip = new Zip(bytes);
  const workbook = readWorkbook(zip);
  const { sheets } = workbook;
  const likely = () => {
    const ranks = sheets.map((sheet) => rank(zip, sheet));
    return sheets.filter((_, index) => ranks[index] === Math.max(...ranks));
  };
  const { path } = chooseSheet(sheets, "sheet", job, likely);
  return gridToTable(readSheet(openPart(zip, path), workbook, job), job);
}
