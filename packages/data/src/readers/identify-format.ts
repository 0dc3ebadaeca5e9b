import type { FileFormat } from "../table/types";
import { hasAscii } from "./bytes";
import { refuse, refuseDamaged } from "./refuse";

const SAS_SIGNATURE = "\0".repeat(12) + "\xC2\xEA\x81";

const SIGNATURES: [string, FileFormat][] = [
  ["PK\x03\x04", "xlsx"],
  ["HEADER RECORD*******LIB", "xport"],
  [`${SAS_SIGNATURE}\x60`, "sas7bdat"],
  ["\x1F\x8B", "datasetJson"],
];

const AS_CSV = "Export the table as CSV.";
const AS_XLSX = "Open it in Excel and save it as an Excel Workbook (.xlsx) without a password, or as CSV.";

const OTHER_SIGNATURES: [string, string][] = [
  ["\xD0\xCF\x11\xE0", `an old Excel file (.xls), or a workbook with a password. ${AS_XLSX}`],
  [
    "**COMPRESSED**",
    "a SAS CPORT file. Restore it with PROC CIMPORT, and use the .sas7bdat file or write XPORT with LIBNAME XPORT.",
  ],
  [`${SAS_SIGNATURE}\x63`, "a SAS catalog, which holds formats and no data. Use the .sas7bdat file."],
  ["%PDF-", "a PDF document. Copy its table into a spreadsheet, and save that as .xlsx or CSV."],
  ["$FL2", `an SPSS file. ${AS_CSV}`],
  ["$FL3", `an SPSS file. ${AS_CSV}`],
  ["<stata_dta>", `a Stata file. ${AS_CSV}`],
];

const OTHER_EXTENSIONS = /^(rds|rda|rdata|parquet|feather|dta|sav|numbers|ods|xlsb|docx?|gz|zip|7z)$/;
const SIGNED_EXTENSIONS = /^(xls[xm]|xpt[58]?|sas7bdat)$/;

export const refuseFormat = (): never =>
  refuse(
    "This kind of file cannot be read. Save the table, unzipped, as CSV, Excel (.xlsx), SAS XPORT, sas7bdat or Dataset-JSON.",
  );

/** The first bytes decide. The name only helps with formats that have no signature. */
export function identifyFormat(bytes: Uint8Array, fileName: string): FileFormat {
  if (bytes.length === 0) refuse("The file is empty.");
  const extension = /\.([^.]*)$/.exec(fileName.toLowerCase())?.[1] ?? "";
  const other = OTHER_SIGNATURES.find(([signature]) => hasAscii(bytes, signature));
  if (other) refuse(`This is ${other[1]}`);
  if (OTHER_EXTENSIONS.test(extension) && !/json\.gz$/i.test(fileName)) refuseFormat();
  const signed = SIGNATURES.find(([signature]) => hasAscii(bytes, signature));
  if (signed) return signed[1];
  if (SIGNED_EXTENSIONS.test(extension)) refuseDamaged(`it does not begin as a .${extension} file does`);

  const opening = String.fromCharCode(...bytes.subarray(0, 64)).replace(/^(\xEF\xBB\xBF)?\s*/, "");
  if (/^<(\?xml|!doctype|html|table)/i.test(opening)) refuse(`This is a web page or XML file. ${AS_XLSX}`);
  return /^(json|ndjson|jsonl|dsjc)$/.test(extension) || /^\{\s*"/.test(opening) ? "datasetJson" : "csv";
}
