import { FILE_LIMITS } from "../../table/limits";

const [TAB, LF, CR, SPACE, QUOTE, EQUALS] = [9, 10, 13, 32, 34, 61];

/** Steps through delimited text one field at a time, without making a string of each. */
export class FieldScanner {
  /** The field is `source` from `start` up to `end`. */
  source = "";
  start = 0;
  end = 0;
  endsRow = true;
  /** The line that the next field begins on. */
  line = 1;
  position = 0;
  /** Set, with the scanner left at the field's start, when its quotes do not pair up. */
  hasBadQuotes = false;

  constructor(
    private readonly text: string,
    private readonly delimiter: number,
  ) {}

  get isDone(): boolean {
    return this.hasBadQuotes || (this.endsRow && this.position >= this.text.length);
  }

  next(): void {
    const { text, delimiter } = this;
    let at = this.skipPadding(this.position);
    // Exports write ="007" to keep Excel from dropping the zeros.
    if (text.charCodeAt(at) === EQUALS && text.charCodeAt(at + 1) === QUOTE) at++;
    if (text.charCodeAt(at) === QUOTE) return this.readQuoted(at + 1);
    this.source = text;
    this.start = at;
    for (; at < text.length; at++) {
      const char = text.charCodeAt(at);
      if (char === delimiter || char === LF || char === CR) break;
    }
    let end = at;
    while (end > this.start && text.charCodeAt(end - 1) === SPACE) end--;
    this.end = end;
    this.passSeparator(at);
  }

  private skipPadding(from: number): number {
    for (let at = from; ; at++) {
      const char = this.text.charCodeAt(at);
      if (char !== SPACE && (char !== TAB || this.delimiter === TAB)) return at;
    }
  }

  private readQuoted(start: number): void {
    const { text } = this;
    let close = text.indexOf('"', start);
    const firstQuote = close;
    while (close >= 0 && text.charCodeAt(close + 1) === QUOTE) close = text.indexOf('"', close + 2);
    const after = this.skipPadding(close + 1);
    const char = text.charCodeAt(after);
    if (close < 0 || !(char === this.delimiter || char === LF || char === CR || after >= text.length)) {
      this.hasBadQuotes = true;
      return;
    }
    for (let at = start; at < close; at++) {
      const inner = text.charCodeAt(at);
      if (inner === LF || (inner === CR && text.charCodeAt(at + 1) !== LF)) this.line++;
    }
    // A field that is past the limit even without its escapes is refused later, and need not be copied.
    const hasEscapes = close !== firstQuote && close - start <= 2 * FILE_LIMITS.cellLength;
    this.source = hasEscapes ? text.slice(start, close).replaceAll('""', '"') : text;
    this.start = hasEscapes ? 0 : start;
    this.end = hasEscapes ? this.source.length : close;
    this.passSeparator(after);
  }

  private passSeparator(at: number): void {
    const char = this.text.charCodeAt(at);
    this.endsRow = char !== this.delimiter;
    if (this.endsRow) this.line++;
    this.position = at + (char === CR && this.text.charCodeAt(at + 1) === LF ? 2 : 1);
  }
}
