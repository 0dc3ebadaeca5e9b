import type { z } from "zod";
import { type Cell, type Column, formatValue, plainNumber } from "../table";
import { type Code, demand, STEP_LIMITS } from "./schema-parts";
import type { Tally } from "./types";

/** Past this, two different strings of digits can be the same double. */
const EXACT_DIGITS = 15;
const SMALLEST_LONG = 10 ** EXACT_DIGITS;
const LONG_INTEGER = new RegExp(`^[+-]?0*[1-9]\\d{${EXACT_DIGITS},}$`);

/** Equal for codes that match: trimmed, in any letter case, and as numbers where both are numbers. */
export function codeKey(code: Code): Code {
  if (typeof code === "number") return Math.abs(code) < SMALLEST_LONG ? code : String(code);
  const trimmed = code.trim();
  const value = LONG_INTEGER.test(trimmed) ? NaN : plainNumber(trimmed);
  return Number.isNaN(value) ? trimmed.normalize("NFKC").toLowerCase() : codeKey(value);
}

/**
 * Values that match none of the codes but may have been meant to, or to be missing: those that differ only in
 * spaces and punctuation, and words where every code is a number.
 */
export function doubtfulValues(values: Code[], codes: Code[]): Code[] {
  const outline = (key: Code) => (typeof key === "number" ? key : codeKey(key.replace(/[\s_.,;:'"*]/g, "")));
  const keys = new Set(codes.map(codeKey));
  const outlines = new Set([...keys].map(outline));
  const areNumbers = keys.size > 0 && [...keys].every((key) => typeof key === "number");
  return values.filter((value) => {
    const key = codeKey(value);
    return typeof key === "string" && !keys.has(key) && (areNumbers || outlines.has(outline(key)));
  });
}

/** Fills `out` with a number for each row, asking only once about each text or date. A blank is `null`. */
export function mapCells<Out extends Uint8Array | Int32Array | Float64Array>(
  column: Column,
  out: Out,
  toNumber: (cell: Cell) => number,
): Out {
  if (column.type === "text") {
    const { codes, dictionary } = column;
    const mapped = Float64Array.from(dictionary.map((entry) => toNumber(entry || null)));
    for (let row = 0; row < out.length; row++) out[row] = mapped[codes[row] ?? 0] ?? 0;
    return out;
  }
  const { type, values } = column;
  const known = new Map<number, number>();
  for (let row = 0; row < out.length; row++) {
    const value = values[row] ?? NaN;
    if (type !== "number" && !known.has(value)) known.set(value, toNumber(formatValue(type, value)));
    out[row] = type === "number" ? toNumber(formatValue(type, value)) : (known.get(value) ?? 0);
  }
  return out;
}

/** Gives each row the class whose codes hold its value. */
export function classify(
  column: Column,
  rowCount: number,
  classes: [id: number, codes: Code[] | undefined][],
  others: { blank: number; unlisted: number },
): Uint8Array {
  const classOf = new Map(classes.flatMap(([id, codes = []]) => codes.map((code) => [codeKey(code), id])));
  return mapCells(column, new Uint8Array(rowCount), (cell) =>
    cell === null ? others.blank : (classOf.get(codeKey(cell)) ?? others.unlisted),
  );
}

/** A refinement: no code may stand in two of the named lists. */
export const disjoint =
  <List extends string>(...lists: List[]) =>
  (step: { [Name in List]?: Code[] }, context: z.RefinementCtx) => {
    const listOf = new Map<Code, List>();
    for (const list of lists) {
      step[list]?.forEach((code, index) => {
        const first = listOf.get(codeKey(code)) ?? list;
        if (first !== list) demand(context, [list, index], `a code that is not also in "${first}"`);
        listOf.set(codeKey(code), first);
      });
    }
  };

export type Rows = Uint32Array | number[];

/** Every distinct value of these rows with its count, in no particular order. */
export function countValues(column: Column, rows: Rows): Tally["values"] {
  if (column.type === "text") {
    const counts = new Uint32Array(column.dictionary.length);
    for (const row of rows) {
      const code = column.codes[row] ?? 0;
      counts[code] = (counts[code] ?? 0) + 1;
    }
    return column.dictionary.flatMap((entry, code) =>
      counts[code] ? { value: entry || null, count: counts[code] } : [],
    );
  }
  const counts = new Map<number, number>();
  for (const row of rows) {
    const value = column.values[row] ?? NaN;
    counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  return Array.from(counts, ([value, count]) => ({ value: formatValue(column.type, value), count }));
}

const compareCells = (a: Cell, b: Cell) =>
  a === null || b === null ? Number(a === null) - Number(b === null) : Number(a > b) - Number(a < b);

export function toTally(values: Tally["values"]): Tally {
  const sorted = values.toSorted((a, b) => b.count - a.count || compareCells(a.value, b.value));
  return { values: sorted.slice(0, STEP_LIMITS.listedValues), distinct: values.length };
}

/**
 * Equal for spellings of one identifier: letter case and a spreadsheet's loss of leading zeros do not count.
 * Unlike codes, 1.1 and 1.10 are different people.
 */
export const identifierKey = (cell: Code) =>
  String(cell)
    .toUpperCase()
    .replace(/^0+(?=\d+$)/, "");
