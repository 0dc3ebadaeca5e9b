import type { XmlScanner } from "./xml";

/** What a cell's number format says of its value. A number is the count of digits that zeros pad it to. */
export type CellFormat = "general" | "date" | "time" | "text" | number;

function builtInFormat(id: number): CellFormat {
  const within = (...ranges: [number, number][]) => ranges.some(([low, high]) => id >= low && id <= high);
  if (within([18, 21], [32, 33], [45, 47], [75, 76], [78, 80])) return "time";
  if (within([14, 22], [27, 36], [50, 58], [71, 81])) return "date";
  return id === 49 ? "text" : "general";
}

const LONGEST_CODE = 255;

function customFormat(code: string): CellFormat {
  if (code === "@") return "text";
  if (/^0{2,30}$/.test(code)) return code.length;
  const symbols = code
    .slice(0, LONGEST_CODE)
    .replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am\/pm/gi, "");
  if (/[dy]|mmm/i.test(symbols)) return "date";
  if (/[hs]/i.test(symbols)) return "time";
  return /m/i.test(symbols) ? "date" : "general";
}

/** The format of each cell style, by its index. */
export function readFormats(scanner: XmlScanner): CellFormat[] {
  const custom = new Map<number, CellFormat>();
  const ids: number[] = [];
  const formatId = () => Number(scanner.attribute("numFmtId") ?? 0);
  while (scanner.next()) {
    if (scanner.opens("numFmts")) {
      while (scanner.nextIn("numFmts"))
        if (scanner.opens("numFmt"))
          custom.set(formatId(), customFormat(scanner.attribute("formatCode") ?? ""));
    } else if (scanner.opens("cellXfs")) {
      while (scanner.nextIn("cellXfs")) if (scanner.opens("xf")) ids.push(formatId());
    }
  }
  return ids.map((id) => custom.get(id) ?? builtInFormat(id));
}
