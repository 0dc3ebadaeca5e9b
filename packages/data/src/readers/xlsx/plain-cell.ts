const [SPACE, ZERO, LESS, CAPITAL_A, LETTER_S] = [32, 48, 60, 65, 115];
const PLAIN_CELL = /<c r="[A-Z]{1,3}\d+"(?: s="\d+")?(?: t="[sn]")?><v>-?\d+(?:\.\d+)?<\/v><\/c>/y;
const EXACT_DIGITS = 15;

/**
 * Nearly every cell of a large sheet is spelled `<c r="B2" s="1" t="s"><v>7</v></c>`, with or without its style
 * and type. Reading that form directly halves the time for a sheet; any other goes to the XML scanner.
 */
export class PlainCell {
  column = 0;
  style = 0;
  type: "s" | "n" = "n";
  value = 0;
  /** Where the cell ends. */
  end = 0;
  private at = 0;

  constructor(private readonly xml: string) {}

  private digitsFrom(start: number): number {
    let value = 0;
    let at = start;
    for (let digit; (digit = this.xml.charCodeAt(at) - ZERO) >= 0 && digit <= 9; at++)
      value = value * 10 + digit;
    this.at = at;
    return value;
  }

  /** Says whether a cell of this form begins at `start`. */
  read(start: number): boolean {
    const { xml } = this;
    PLAIN_CELL.lastIndex = start;
    if (!PLAIN_CELL.test(xml)) return false;
    this.end = PLAIN_CELL.lastIndex;
    let at = start + '<c r="'.length;
    let column = 0;
    for (let char; (char = xml.charCodeAt(at)) >= CAPITAL_A; at++)
      column = column * 26 + char - CAPITAL_A + 1;
    this.column = column - 1;
    this.digitsFrom(at);
    const hasStyle = xml.charCodeAt(this.at + 2) === LETTER_S;
    this.style = hasStyle ? this.digitsFrom(this.at + '" s="'.length) : 0;
    const hasType = xml.charCodeAt(this.at + 1) === SPACE;
    this.type = hasType && xml.charCodeAt(this.at + '" t="'.length) === LETTER_S ? "s" : "n";
    const first = this.at + (hasType ? '" t="s"><v>' : '"><v>').length;
    this.value = this.digitsFrom(first);
    if (xml.charCodeAt(this.at) === LESS && this.at - first <= EXACT_DIGITS) return true;
    this.value = Number(xml.slice(first, this.end - "</v></c>".length));
    return Number.isFinite(this.value);
  }
}
