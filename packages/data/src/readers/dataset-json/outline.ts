import { checkShape, quote, refuse, refuseDamaged } from "../refuse";

const [QUOTE, COMMA, OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
  34, 44, 91, 92, 93, 123, 125,
];
/** The most that the description, or one row, may take. */
const LONGEST_PART = 2 ** 23;
const DEEPEST = 32;
const ROWS_KEY = /"rows"\s*:\s*\[/y;

/** The file's text, split so that rows can be parsed one at a time and never all be in memory at once. */
export type Outline = { description: string; rowStarts: number[]; rowEnds: number[] };

const refuseCut = () => refuseDamaged("its JSON stops before its brackets close");

function skipSpace(text: string, from: number): number {
  let at = from;
  while (text.charCodeAt(at) <= 32) at++;
  return at;
}

/** The end of the object or list that begins at `start`, or of the `"rows": [` in it if `stopsAtRows`. */
function scan(text: string, start: number, depthAtStart: number, stopsAtRows: boolean): number {
  const limit = Math.min(text.length, start + LONGEST_PART);
  let depth = depthAtStart;
  for (let at = start; at < limit; at++) {
    const char = text.charCodeAt(at);
    if (char === QUOTE) {
      if (stopsAtRows && depth === 1) {
        ROWS_KEY.lastIndex = at;
        if (ROWS_KEY.test(text)) return ROWS_KEY.lastIndex;
      }
      for (at++; at < limit && text.charCodeAt(at) !== QUOTE; at++)
        if (text.charCodeAt(at) === BACKSLASH) at++;
    } else if (char === OPEN_LIST || char === OPEN_OBJECT) {
      if (++depth > DEEPEST) refuse("The file is not Dataset-JSON: its brackets are nested far too deeply.");
    } else if ((char === CLOSE_LIST || char === CLOSE_OBJECT) && --depth === 0) return at + 1;
  }
  return limit === text.length
    ? refuseCut()
    : refuse("The file is not Dataset-JSON 1.1: a part of it is far too long.");
}

export function outline(text: string): Outline {
  const [rowStarts, rowEnds]: [number[], number[]] = [[], []];
  const refuseAt = (at: number) =>
    at >= text.length
      ? refuseCut()
      : refuse(
          `The file is not valid Dataset-JSON after row ${rowEnds.length}, at ${quote(text.slice(at, at + 100))}.`,
        );
  const passRow = (at: number) => {
    if (text.charCodeAt(at) !== OPEN_LIST) refuseAt(at);
    const end = scan(text, at, 0, false);
    rowStarts.push(at);
    checkShape(rowEnds.push(end), 0);
    return skipSpace(text, end);
  };

  const start = skipSpace(text, 0);
  if (text.charCodeAt(start) !== OPEN_OBJECT)
    refuse(
      `The file is not Dataset-JSON, which begins with “{”. It begins ${quote(text.slice(start, start + 100))}.`,
    );
  let at = scan(text, start, 0, true);
  let description = text.slice(start, at);
  if (text.charCodeAt(at - 1) === OPEN_LIST) {
    at = skipSpace(text, at);
    if (text.charCodeAt(at) !== CLOSE_LIST) {
      at = passRow(at);
      while (text.charCodeAt(at) === COMMA) at = passRow(skipSpace(text, at + 1));
    }
    if (text.charCodeAt(at) !== CLOSE_LIST) refuseAt(at);
    const end = scan(text, at, 2, false);
    description += text.slice(at, end);
    at = end;
  }
  // In NDJSON the rows follow the description, one to a line.
  for (at = skipSpace(text, at); at < text.length;) at = passRow(at);
  return { description, rowStarts, rowEnds };
}
