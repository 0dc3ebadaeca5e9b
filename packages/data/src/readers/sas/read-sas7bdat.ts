import { FILE_LIMITS } from "../../table/limits";
import type { Table } from "../../table/types";
import { decoderFor, type Encoding } from "../decode";
import type { Job } from "../job";
import { checkShape, refuseDamaged, refuseUnpackedSize } from "../refuse";
import { readDescription } from "./description";
import { openPagedFile, type Page } from "./pages";
import { type ReadNumber, SasRows } from "./rows";

/** SAS's numbers for the encodings. A file that has any other is read as UTF-8 unless the user chooses. */
const ENCODINGS: Record<number, Encoding> = {
  29: "windows-1252",
  30: "iso-8859-2",
  35: "iso-8859-7",
  40: "iso-8859-15",
  60: "windows-1250",
  61: "windows-1251",
  62: "windows-1252",
  63: "windows-1253",
  64: "windows-1254",
  65: "windows-1255",
  66: "windows-1256",
  67: "windows-1257",
  69: "macintosh",
  118: "big5",
  123: "big5",
  125: "gb18030",
  126: "gb18030",
  134: "euc-jp",
  136: "shift_jis",
  138: "shift_jis",
  140: "euc-kr",
  141: "euc-kr",
  205: "gb18030",
};

const COMPRESSED_ROW = 4;
/** A missing value is a NaN with one byte that tells which. These are the plain one, in new and old files. */
const PLAIN_MISSING = [0xfe, 0xd1];

/** A number is a double, perhaps without its least significant bytes. */
function numberReader(littleEndian: boolean): ReadNumber {
  const scratch = new Uint8Array(8);
  const view = new DataView(scratch.buffer);
  return (bytes, at, width) => {
    for (let index = 0; index < 8; index++)
      scratch[index] = index < width ? (bytes[at + (littleEndian ? width - 1 - index : index)] ?? 0) : 0;
    const value = view.getFloat64(0);
    if (Number.isFinite(value)) return value;
    return scratch[1] !== 0xff || PLAIN_MISSING.includes(view.getUint8(2)) ? NaN : Infinity;
  };
}

function addPageRows(
  { bytes, rowCount, rowStart, deletedGap }: Page,
  rowLength: number,
  rows: SasRows,
): void {
  const data = bytes.slice(rowStart, rowCount * rowLength);
  const flags =
    deletedGap === undefined ? [] : bytes.slice(rowStart + data.length + deletedGap, Math.ceil(rowCount / 8));
  for (let row = 0; row < rowCount; row++)
    if (!((flags[row >> 3] ?? 0) & (0x80 >> (row & 7)))) rows.add(data, row * rowLength);
}

export function readSas7bdat(bytes: Uint8Array, job: Job): Table {
  const file = openPagedFile(bytes);
  const decode = decoderFor(job, "value", ENCODINGS[file.encodingCode]);
  const description = readDescription(file, decode);
  const { rowLength, rowCount, decompress, isPlainRow } = description;
  checkShape(rowCount, 0);
  if (rowLength === 0) refuseDamaged("it describes no variables");
  if (Math.max(1, rowCount) * rowLength > FILE_LIMITS.unpackedBytes) refuseUnpackedSize();

  const rows = new SasRows(description, decode, numberReader(file.littleEndian), job);
  const row = new Uint8Array(rowLength);
  for (const page of file.pages()) {
    for (const subheader of page.subheaders) {
      if (!decompress) break;
      if (subheader.compression === COMPRESSED_ROW) {
        decompress(subheader.bytes.all, row);
        rows.add(row, 0);
      } else if (isPlainRow(subheader)) rows.add(subheader.bytes.all, 0);
    }
    if (page.rowCount > 0) addPageRows(page, rowLength, rows);
  }
  return rows.finish();
}
