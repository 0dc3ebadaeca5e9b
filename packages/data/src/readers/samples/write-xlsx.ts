import { zipSync } from "fflate";
import { daysSince, encode, type Sample } from "./sample";

/** The cell styles of every workbook written here, by their index. */
export const STYLES = { general: 0, date: 1, dateTime: 2, time: 3, text: 4, fourDigits: 5, days: 6 };
const CUSTOM_FORMATS = ["[$-409]d/m/yy\\ h:mm;@", "0000", "0.0 &quot;days&quot;"];
const FORMAT_IDS = [0, 14, 164, 21, 49, 165, 166];

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function relationships(parts: [string, string][]): string {
  const items = parts.map(
    ([kind, target], id) => `<Relationship Id="r${id}" Type="${OFFICE}/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${items.join("")}</Relationships>`;
}

type Settings = { strings?: string[]; from1904?: boolean; hidden?: string; level?: 0 | 1 };

/** A workbook from the XML of each sheet's rows, and of each shared string. */
export function packWorkbook(sheets: Record<string, string>, settings: Settings = {}): Uint8Array {
  const { strings = [], from1904 = false, hidden, level = 1 } = settings;
  const names = Object.keys(sheets);
  const list = names.map(
    (name, id) =>
      `<sheet name="${name}" sheetId="${id + 1}" state="${name === hidden ? "hidden" : "visible"}" r:id="r${id}"/>`,
  );
  const formats = CUSTOM_FORMATS.map(
    (code, index) => `<numFmt numFmtId="${164 + index}" formatCode="${code}"/>`,
  );
  const styles = FORMAT_IDS.map((id) => `<xf numFmtId="${id}"/>`);
  const parts: Record<string, string> = {
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/_rels/workbook.xml.rels": relationships([
      ...names.map((_, id): [string, string] => ["worksheet", `worksheets/sheet${id + 1}.xml`]),
      ["styles", "styles.xml"],
      ["sharedStrings", "sharedStrings.xml"],
    ]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${OFFICE}"><workbookPr date1904="${Number(from1904)}"/><sheets>${list.join("")}</sheets></workbook>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${formats.join("")}</numFmts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst ${MAIN}>${strings.map((xml) => `<si>${xml}</si>`).join("")}</sst>`,
  };
  Object.values(sheets).forEach((rows, id) => {
    parts[`xl/worksheets/sheet${id + 1}.xml`] =
      `<worksheet ${MAIN}><sheetData>${rows}</sheetData></worksheet>`;
  });
  const files = Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, encode(xml)]));
  return zipSync(files, { level, mtime: "2000-01-01" });
}

const letters = (column: number): string =>
  (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** Lays cells out as Excel does. */
export function writeXlsx({ columns, rows }: Sample, settings: Settings = {}): Uint8Array {
  const strings = new Map<string, number>();
  const origin = settings.from1904 ? "1904-01-01" : "1899-12-30";
  const xml = [columns.map(({ name }) => name), ...rows].map((row, index) => {
    const cells = row.map((cell, column) => {
      const start = `<c r="${letters(column)}${index + 1}"`;
      if (cell === null || cell === "") return "";
      if (typeof cell === "number") return `${start}><v>${cell}</v></c>`;
      if (index > 0 && columns[column]?.type === "date")
        return `${start} s="${STYLES.date}"><v>${daysSince(origin, cell)}</v></c>`;
      if (!strings.has(cell)) strings.set(cell, strings.size);
      return `${start} t="s"><v>${strings.get(cell)}</v></c>`;
    });
    return `<row r="${index + 1}">${cells.join("")}</row>`;
  });
  const shared = [...strings.keys()].map((text) => `<t>${text}</t>`);
  return packWorkbook({ Data: xml.join("") }, { ...settings, strings: shared });
}
