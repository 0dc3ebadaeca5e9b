import { formatValue } from "../../table/cells";
import type { Dictionary } from "../dictionary";

/*
 * A cell's code is its text's place in the dictionary or, if negative, the kind of its value. Numbers bypass the
 * dictionary, which keeps a million distinct measurements fast; their kind is enough to spell them again.
 */
export const STORED_NUMBER = -1;
/** Seconds since 1970. */
export const STORED_DATE = -2;
export const STORED_TIME = -3;
/** Written like 1.234 or 1,234, and held as the first. */
const AMBIGUOUS = -4;
/** Written like 1.5E+03 or 1,5E+03. */
const SCIENTIFIC = -6;
const WRITTEN = -8;
const MOST_DIGITS = 24;
export const KINDS = -WRITTEN + 2 * MOST_DIGITS + 2;

const [COMMA, MINUS, POINT, ZERO] = [44, 45, 46, 48];
const EXACT_DIGITS = 15;
const POWERS = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));

export const isAmbiguous = (code: number): boolean => code <= AMBIGUOUS && code > SCIENTIFIC;

/** The cells of one column, before its type is known. */
export class Cells {
  codes = new Int32Array(0);
  values = new Float64Array(0);

  /** The last row that a workbook formats as text. */
  lastTextRow = -1;

  constructor(readonly dictionary: Dictionary) {}

  reserve(rows: number): void {
    if (rows <= this.codes.length) return;
    const { codes, values } = this;
    const capacity = Math.max(rows, 4 * codes.length, 256);
    this.codes = new Int32Array(capacity);
    this.codes.set(codes);
    if (values.length === 0) return;
    this.values = new Float64Array(capacity);
    this.values.set(values);
  }

  setValue(row: number, kind: number, value: number): void {
    this.reserve(row + 1);
    if (this.values.length === 0) this.values = new Float64Array(this.codes.length);
    this.codes[row] = kind;
    this.values[row] = value;
  }

  /** Takes the text from `start` to `end`, and says whether it is more than padding. */
  setText(row: number, text: string, start: number, end: number): boolean {
    if (this.setWrittenNumber(row, text, start, end)) return true;
    this.reserve(row + 1);
    return (this.codes[row] = this.dictionary.codeOf(text.slice(start, end))) !== 0;
  }

  private setWrittenNumber(row: number, text: string, start: number, end: number): boolean {
    const first = text.charCodeAt(start) === MINUS ? start + 1 : start;
    if (end - first > MOST_DIGITS) return false;
    let digits = 0;
    let mark = end;
    for (let at = first; at < end; at++) {
      const char = text.charCodeAt(at);
      if (char >= ZERO && char <= ZERO + 9) digits = digits * 10 + char - ZERO;
      else if ((char === POINT || char === COMMA) && mark === end && at < end - 1) mark = at;
      else return mark === first + 1 && this.setScientific(row, text.slice(start, end));
    }
    const whole = mark - first;
    const fromZero = text.charCodeAt(first) === ZERO;
    if (whole < 1 || whole > EXACT_DIGITS || (fromZero && whole > 1)) return false;
    const decimals = mark === end ? 0 : end - mark - 1;
    const size =
      whole + decimals <= EXACT_DIGITS
        ? digits / (POWERS[decimals] ?? NaN)
        : Number(text.slice(first, end).replace(",", "."));
    const kind = decimals === 3 && whole <= 3 && !fromZero ? AMBIGUOUS : WRITTEN - 2 * decimals;
    const hasComma = mark < end && text.charCodeAt(mark) === COMMA;
    this.setValue(row, hasComma ? kind - 1 : kind, first > start ? 0 - size : size);
    return true;
  }

  private setScientific(row: number, text: string): boolean {
    if (!/^-?\d[.,]\d+e[+-]?\d\d?$/i.test(text)) return false;
    this.setValue(row, text.includes(",") ? SCIENTIFIC - 1 : SCIENTIFIC, Number(text.replace(",", ".")) + 0);
    return true;
  }

  textAt(row: number): string {
    const code = this.codes[row] ?? 0;
    if (code >= 0) return this.dictionary.texts[code] ?? "";
    const value = this.values[row] ?? NaN;
    if (code === STORED_NUMBER) return String(value);
    if (code === STORED_TIME) return String(formatValue("time", value));
    if (code === STORED_DATE) return String(formatValue("dateTime", value)).replace(/T00:00:00$/, "");
    const isScientific = code <= SCIENTIFIC && code > WRITTEN;
    const text = isScientific
      ? value.toExponential().replace(/^(-?\d)e/, "$1.0e")
      : value.toFixed(isAmbiguous(code) ? 3 : (WRITTEN - code) >> 1);
    return code % 2 === 0 ? text : text.replace(".", ",");
  }
}
