import type { Answer } from "../../table/options";
import { plainNumber } from "../../table/plain";

export type DecimalMark = Answer<"decimalMark">;

const spelling = (mark: string, group: string) =>
  new RegExp(
    `^[+-]?(?:(?:0|[1-9]\\d*|[1-9]\\d{0,2}([${group} '’])\\d{3}(?:\\1\\d{3})*)(?:[${mark}]\\d*)?|[${mark}]\\d+)(?:e[+-]?\\d{1,3})?$`,
    "i",
  );
const SPELLINGS: Record<DecimalMark, RegExp> = { point: spelling(".", ","), comma: spelling(",", ".") };

const LONGEST = 60;
/** A double holds 15 digits exactly, so a longer whole number is an identifier. */
const LONG_IDENTIFIER = /^[+-]?\d{16,}$/;

/** The number that a cell spells, or NaN. A leading zero, as in 007, marks an identifier and no number. */
export function readNumber(cell: string, mark: DecimalMark): number {
  if (cell.length > LONGEST || !/^[^A-Za-z]/.test(cell)) return NaN;
  const text = cell
    .replace(/[\uFF0B-\uFF19]+/g, (fullWidth) => fullWidth.normalize("NFKC"))
    .replace(/^[−–]/, "-");
  const parts = SPELLINGS[mark].exec(text);
  if (!parts) return NaN;
  const digits = parts[1] ? text.replaceAll(parts[1], "") : text;
  return LONG_IDENTIFIER.test(digits) ? NaN : plainNumber(digits.replace(",", ".")) + 0;
}
