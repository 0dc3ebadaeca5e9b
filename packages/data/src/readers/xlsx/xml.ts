import { refuseDamaged } from "../refuse";

const [SPACE, BANG, QUOTE, APOSTROPHE, SLASH, COLON, LESS, EQUALS, GREATER] = [
  32, 33, 34, 39, 47, 58, 60, 61, 62,
];
const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }));

const unescape = (text: string) =>
  text.includes("&")
    ? text.replace(/&(#x[\da-f]{1,6}|#\d{1,7}|[a-z]{2,4});/gi, (whole, name: string) => {
        const point = name.startsWith("#") ? Number(name.replace("#", "0")) : NaN;
        return point <= 0x10ffff ? String.fromCodePoint(point) : (ENTITIES.get(name) ?? whole);
      })
    : text;

/**
 * Steps through the tags of a workbook's part, several times as fast as a general XML parser. It ignores
 * namespace prefixes, and expands no entities but XML's own.
 */
export class XmlScanner {
  position = 0;
  /** The tag is `</name>`. */
  isEnd = false;
  /** The tag is `<name/>`. */
  isEmpty = false;
  private nameStart = 0;
  private nameEnd = 0;
  /** For each attribute: where its name starts and ends, and where its value starts and ends. */
  private readonly spans = new Int32Array(4 * 64);
  private spanCount = 0;

  constructor(readonly xml: string) {}

  private after(closer: string, from: number): number {
    const at = this.xml.indexOf(closer, from);
    return at < 0 ? refuseDamaged("one of its parts stops in the middle") : at + closer.length;
  }

  /** Moves to the next tag, and says whether there was one. */
  next(): boolean {
    const { xml, spans } = this;
    let at = this.position;
    for (;;) {
      if (xml.charCodeAt(at) !== LESS && (at = xml.indexOf("<", at)) < 0) return false;
      if (xml.charCodeAt(at + 1) !== BANG) break;
      at = this.after(xml.startsWith("<!--", at) ? "-->" : xml.startsWith("<![", at) ? "]]>" : ">", at);
    }
    this.isEnd = xml.charCodeAt(++at) === SLASH;
    this.nameStart = this.isEnd ? ++at : at;
    let char = xml.charCodeAt(at);
    for (; char > SPACE && char !== GREATER && char !== SLASH; char = xml.charCodeAt(++at))
      if (char === COLON) this.nameStart = at + 1;
    this.nameEnd = at;

    let count = 0;
    let [start, end] = [at, at];
    for (; char !== GREATER; char = xml.charCodeAt(++at)) {
      if (char === QUOTE || char === APOSTROPHE) {
        spans[count++] = start;
        spans[count++] = end;
        spans[count++] = ++at;
        while (at < xml.length && xml.charCodeAt(at) !== char) at++;
        spans[count++] = at;
      } else if (char > SPACE && char !== EQUALS) {
        if (end !== at || char === COLON) start = char === COLON ? at + 1 : at;
        end = at + 1;
      } else if (at >= xml.length) refuseDamaged("one of its parts stops in the middle");
    }
    this.spanCount = Math.min(count, spans.length);
    this.isEmpty = xml.charCodeAt(at - 1) === SLASH;
    this.position = at + 1;
    return true;
  }

  private spells(name: string, start: number, end: number): boolean {
    if (end - start !== name.length) return false;
    for (let index = 0; index < name.length; index++)
      if (this.xml.charCodeAt(start + index) !== name.charCodeAt(index)) return false;
    return true;
  }

  is(name: string): boolean {
    return this.spells(name, this.nameStart, this.nameEnd);
  }

  opens(name: string): boolean {
    return !this.isEnd && this.is(name);
  }

  /** Moves to the next tag inside the element `name`, and says whether there was one. */
  nextIn(name: string): boolean {
    if (this.isEmpty && this.is(name)) return false;
    if (!this.next()) refuseDamaged("one of its parts stops in the middle");
    return !(this.isEnd && this.is(name));
  }

  attribute(name: string): string | undefined {
    const { spans } = this;
    for (let at = 0; at < this.spanCount; at += 4)
      if (this.spells(name, spans[at] ?? 0, spans[at + 1] ?? 0))
        return unescape(this.xml.slice(spans[at + 2], spans[at + 3]));
    return undefined;
  }

  /** The text that follows the tag. */
  text(): string {
    let text = "";
    for (let at = this.position; !this.isEmpty;) {
      const end = this.after("<", at) - 1;
      text += unescape(this.xml.slice(at, end));
      if (this.xml.charCodeAt(end + 1) !== BANG || !this.xml.startsWith("<![CDATA[", end)) break;
      at = this.after("]]>", end);
      text += this.xml.slice(end + "<![CDATA[".length, at - "]]>".length);
    }
    return text;
  }
}

/** The text of a string with its formatting runs joined, and without its phonetic guide. */
export function readRichText(scanner: XmlScanner, element: string): string {
  let text = "";
  while (scanner.nextIn(element)) {
    if (scanner.opens("t")) text += scanner.text();
    else if (scanner.opens("rPh")) while (scanner.nextIn("rPh"));
  }
  // Excel's own escape for characters that XML forbids.
  return text.replace(/_x([\dA-F]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}
