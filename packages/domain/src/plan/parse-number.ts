export type ParsedNumber = { value: number; problem?: undefined } | { value?: undefined; problem: string };

const LONGEST = 60;
const PARTS = /^([+-]?) ?([\d., ]+?)(e[+-]?\d+)?$/i;

/** Spellings of the digits, each with the mark that groups thousands in it. */
const SPELLINGS: [RegExp, string][] = [
  [/^(\d+[.,]?\d*|[.,]\d+)$/, " "],
  [/^[1-9]\d{0,2}( \d{3})+([.,]\d*)?$/, " "],
  [/^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/, ","],
  [/^[1-9]\d{0,2}(\.\d{3})+(,\d*)?$/, "."],
];

/** Reads a number as people type it: with a true minus, spaces between thousands, or a decimal comma. */
export function parseNumber(typed: string): ParsedNumber {
  const text = typed.trim().replace(/\s+/g, " ").replace(/[−–]/g, "-");
  if (text === "") return { problem: "Enter a number." };
  if (text.length > LONGEST) return { problem: `Must be a number of at most ${LONGEST} characters.` };
  if (text.endsWith("%")) return { problem: "Leave out the percent sign. As a proportion, 50% is 0.5." };

  const [, sign = "", digits = "", exponent = ""] = PARTS.exec(text) ?? [];
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    const [whole, decimal] = ["", "."].map((mark) => sign + digits.replace(",", mark) + exponent);
    return { problem: `“${text}” could mean ${whole} or ${decimal}. Type the one you mean.` };
  }
  const grouping = SPELLINGS.find(([pattern]) => pattern.test(digits))?.[1];
  if (grouping === undefined) return { problem: `Must be a number; got “${text}”.` };

  const value = Number(sign + digits.replaceAll(grouping, "").replace(",", ".") + exponent);
  if (!Number.isFinite(value)) return { problem: `“${text}” is too large.` };
  if (value === 0 && /[1-9]/.test(digits)) return { problem: `“${text}” is too close to zero.` };
  return { value: value === 0 ? 0 : value };
}

/** The entries of a typed list. A comma separates only before a space, because "0,5" is one number. */
export const splitList = (typed: string): string[] =>
  typed
    .split(/;|,\s/)
    .map((entry) => entry.trim())
    .filter((entry) => entry !== "");

/** A number as a field holds it, without the dust of binary arithmetic. */
export const toField = (value: number, digits = 12): string => String(Number(value.toPrecision(digits)));

/** The same, or blank where there is no number. */
export const optionalField = (value: number | undefined, digits?: number): string =>
  value === undefined ? "" : toField(value, digits);
