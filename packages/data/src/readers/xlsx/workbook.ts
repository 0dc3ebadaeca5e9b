import { refuseFormat } from "../identify-format";
import { checkTextCount, refuse, refuseDamaged } from "../refuse";
import { type CellFormat, readFormats } from "./styles";
import { readRichText, XmlScanner } from "./xml";
import type { Zip } from "./zip";

export type Sheet = { name: string; path: string; isHidden: boolean };

export type Workbook = {
  sheets: Sheet[];
  strings: string[];
  formats: CellFormat[];
  /** Workbooks from old Macs count days from 1904, and others from 1900. */
  countsFrom1904: boolean;
};

const MOST_SHEETS = 1000;

export function openPart(zip: Zip, path: string): XmlScanner {
  const bytes = zip.read(path);
  try {
    return new XmlScanner(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return refuseDamaged("one of its parts is not UTF-8 text");
  }
}

type Relationship = { id: string | undefined; kind: string; path: string };

/** The parts that the part at `path` refers to. */
function readRelationships(zip: Zip, path: string): Relationship[] {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const list = `${folder}_rels/${path.slice(folder.length)}.rels`;
  if (!zip.has(list)) refuseFormat();
  const found: Relationship[] = [];
  for (const scanner = openPart(zip, list); scanner.next();) {
    if (!scanner.opens("Relationship")) continue;
    const [type = "", target = ""] = [scanner.attribute("Type"), scanner.attribute("Target")];
    found.push({
      id: scanner.attribute("Id"),
      kind: type.slice(type.lastIndexOf("/") + 1),
      path: target.startsWith("/") ? target.slice(1) : folder + target.replace(/^\.\//, ""),
    });
  }
  return found;
}

function readStrings(scanner: XmlScanner): string[] {
  const strings: string[] = [];
  while (scanner.next()) if (scanner.opens("si")) checkTextCount(strings.push(readRichText(scanner, "si")));
  return strings;
}

export function readWorkbook(zip: Zip): Workbook {
  const path = readRelationships(zip, "").find(({ kind }) => kind === "officeDocument")?.path;
  if (!path?.match(/workbook\d*\.xml$/i)) return refuseFormat();
  const parts = readRelationships(zip, path);
  const worksheets = new Map(
    parts.flatMap((part) => (part.kind === "worksheet" ? [[part.id, part.path]] : [])),
  );
  const sheets: Sheet[] = [];
  let countsFrom1904 = false;
  for (const scanner = openPart(zip, path); scanner.next();) {
    if (scanner.opens("workbookPr"))
      countsFrom1904 ||= /^(1|true)$/.test(scanner.attribute("date1904") ?? "");
    const sheetPath = scanner.opens("sheet") ? worksheets.get(scanner.attribute("id")) : undefined;
    if (sheetPath === undefined) continue;
    const isHidden = /hidden/i.test(scanner.attribute("state") ?? "");
    if (sheets.push({ name: scanner.attribute("name") ?? "", path: sheetPath, isHidden }) > MOST_SHEETS)
      refuse(`The workbook has more than ${MOST_SHEETS} sheets. Save the one with the data on its own.`);
  }
  const readPart = <Item>(kind: string, read: (scanner: XmlScanner) => Item[]) => {
    const part = parts.find((each) => each.kind === kind);
    return part && zip.has(part.path) ? read(openPart(zip, part.path)) : [];
  };
  return {
    sheets,
    strings: readPart("sharedStrings", readStrings),
    formats: readPart("styles", readFormats),
    countsFrom1904,
  };
}
