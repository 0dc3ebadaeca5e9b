import { type Cells, KINDS, STORED_NUMBER } from "./cells";
import { isMissingValue, type Notation } from "./notations";

/** The rows of data, from `start` up to but not including `end`. */
export type Span = { start: number; end: number };

/** A distinct text, or a kind of value with one cell that stands for all its others. */
export type Entry = { code: number; count: number; row: number; text: string };

export type Survey = {
  /** In the order of their first rows. */
  entries: Entry[];
  /** The marks for a missing value, which are not among `entries`. */
  marks: Entry[];
  filled: number;
};

export const countOf = (entries: Entry[]): number => entries.reduce((sum, { count }) => sum + count, 0);

export function survey(cells: Cells, { start, end }: Span): Survey {
  const { codes } = cells;
  const counts = new Uint32Array(KINDS + cells.dictionary.texts.length);
  const firstRows: number[] = [];
  for (let row = start; row < end; row++) {
    const slot = KINDS + (codes[row] ?? 0);
    const count = counts[slot] ?? 0;
    if (count === 0 && slot !== KINDS) firstRows.push(row);
    counts[slot] = count + 1;
  }
  const entries: Entry[] = [];
  const marks: Entry[] = [];
  for (const row of firstRows) {
    const code = codes[row] ?? 0;
    const text = cells.textAt(row);
    const list = text.length <= 4 && isMissingValue(text) ? marks : entries;
    list.push({ code, count: counts[KINDS + code] ?? 0, row, text });
  }
  return { entries, marks, filled: countOf(entries) };
}

/** How a column that is mostly written in one notation reads under each of its conventions. */
export type Fit<Convention> = {
  /** The conventions that read every entry that any of them reads. */
  fitting: Convention[];
  /** The first entry on which they disagree, or which no single convention reads along with those before it. */
  open?: Entry;
};

/** A column with more different other texts than this is one of identifiers or comments. */
const MOST_STRAYS = 1000;

/** Gives nothing unless at least half of the cells are written in this notation. */
export function fitNotation<Convention extends string>(
  { entries, filled }: Survey,
  { conventions, read, isUniversal, styleOf }: Notation<Convention>,
  isStored: (code: number) => boolean,
): Fit<Convention> | undefined {
  let fitting = [...conventions];
  const byStyle = new Map<string | undefined, Convention[]>();
  let conflict: Entry | undefined;
  let [unread, strays] = [0, 0];
  const doubtful: Entry[] = [];
  for (const entry of entries) {
    if (isStored(entry.code)) continue;
    const tried =
      entry.code === STORED_NUMBER ? [] : isUniversal(entry.text) ? conventions.slice(0, 1) : conventions;
    const readers = tried.filter((each) => !Number.isNaN(read(entry.text, each)));
    if (readers.length === 0) {
      if ((unread += entry.count) > filled / 2 || ++strays > MOST_STRAYS) return undefined;
      continue;
    }
    if (tried.length === 1) continue;
    doubtful.push(entry);
    fitting = fitting.filter((each) => readers.includes(each));
    if (fitting.length === 0) conflict ??= entry;
    const style = styleOf?.(entry.text);
    byStyle.set(
      style,
      (byStyle.get(style) ?? readers).filter((each) => readers.includes(each)),
    );
  }
  if (filled === 0) return undefined;
  if (conflict) return { fitting, open: conflict };
  const rivalsOf = ({ text }: Entry) => byStyle.get(styleOf?.(text)) ?? [];
  const disagree = (entry: Entry) => new Set(rivalsOf(entry).map((each) => read(entry.text, each))).size > 1;
  const open = [...byStyle.values()].some(({ length }) => length > 1) ? doubtful.find(disagree) : undefined;
  return { fitting: open ? rivalsOf(open) : fitting, open };
}
