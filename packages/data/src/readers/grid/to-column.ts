import { SECONDS_PER_DAY } from "../../table/cells";
import { plainNumber } from "../../table/plain";
import type { Column, NumericType } from "../../table/types";
import type { Job } from "../job";
import { counted, quote } from "../refuse";
import { isAmbiguous, KINDS, STORED_DATE, STORED_NUMBER } from "./cells";
import { readTime } from "./dates";
import type { Grid } from "./grid";
import { isMissingMark } from "./notations";
import type { Draft, Settled } from "./settle";
import { countOf, type Entry, type Span } from "./survey";

const LEADING_ZERO = /^0\d+$/;
const NUMBER_WITH_UNIT = /^[$€£¥] ?-?[\d.,]+$|^-?[\d.,]+(%|€| [^\d ]{1,12})$/;
const DATE_NAME =
  /date|datum|dt$|start|stop|end|birth|dob|death|onset|visit|random|enrol|entry|consent|contact|seen|diagnos|relapse/i;
/** Spreadsheets' day counts from 1954 to 2064, and dates such as 20200131. */
const DATE_LIKE_NUMBER = /^([2-5]\d{4}|(19|20)\d{6})$/;

/** A table indexed by code, which may be negative. */
const byCode = ({ cells }: Draft) => new Float64Array(KINDS + cells.dictionary.texts.length).fill(NaN);

function numericColumn(draft: Draft, type: NumericType, { start, end }: Span, readings: number[]): Column {
  const { codes, values: held } = draft.cells;
  // For a text, its value; for a kind of value, the factor that corrects it.
  const meanings = byCode(draft);
  draft.entries.forEach((entry, index) => {
    const value = readings[index] ?? NaN;
    const groupsThousands = isAmbiguous(entry.code) && Math.abs(value) >= 1000;
    meanings[KINDS + entry.code] = entry.code > 0 ? value : groupsThousands ? 1000 : 1;
  });
  const values = held.length > 0 ? held.subarray(start, end) : new Float64Array(end - start);
  for (let row = 0; row < values.length; row++) {
    const code = codes[start + row] ?? 0;
    const meaning = meanings[KINDS + code] ?? NaN;
    if (code >= 0) values[row] = meaning;
    else if (meaning !== 1) values[row] = Math.round((values[row] ?? NaN) * meaning);
  }
  const heading = { name: draft.name, label: "" };
  if (type !== "date") return { ...heading, type, values };
  const hasTime = (seconds: number) => !Number.isInteger(seconds / SECONDS_PER_DAY) && !Number.isNaN(seconds);
  if (values.some(hasTime)) return { ...heading, type: "dateTime", values };
  for (let row = 0; row < values.length; row++) values[row] = (values[row] ?? NaN) / SECONDS_PER_DAY;
  return { ...heading, type, values };
}

function textColumn(draft: Draft, { start, end }: Span, missing: Entry[], settled?: Settled): Column {
  const { cells } = draft;
  const respell = (text: string) => {
    const value = settled?.read(text) ?? NaN;
    return settled && !Number.isNaN(value) && value !== plainNumber(text) ? settled.spell(value) : text;
  };
  const dictionary = [""];
  const finalCodes: number[] = [0];
  const finalCode = (code: number) =>
    (finalCodes[code] ??= dictionary.push(cells.dictionary.texts[code] ?? "") - 1);
  const meanings = byCode(draft).fill(0);
  for (const { code, text } of [...draft.entries, ...draft.marks]) {
    if (code < 0 || missing.some((mark) => mark.code === code)) continue;
    meanings[KINDS + code] = finalCode(settled ? cells.dictionary.codeOf(respell(text)) : code);
  }
  const codes = new Uint32Array(end - start);
  for (let row = start; row < end; row++) {
    const code = cells.codes[row] ?? 0;
    if (code >= 0) codes[row - start] = meanings[KINDS + code] ?? 0;
    else {
      const text = code === STORED_NUMBER ? cells.textAt(row) : respell(cells.textAt(row));
      codes[row - start] = finalCode(cells.dictionary.codeOf(text));
    }
  }
  return { name: draft.name, label: "", type: "text", codes, dictionary };
}

/** Gives a column the type that all of its cells have, or else text, so that no cell is ever lost. */
export function toColumn(
  grid: Grid,
  draft: Draft,
  span: Span,
  settled: Settled | undefined,
  job: Job,
): Column {
  const { name, entries, marks, cells } = draft;
  const note = (text: string) => job.notes.push(`Column ${quote(name)} ${text}`);
  const example = ({ text, row }: Entry) => `${quote(text)} in ${grid.place(row)}`;
  const noteMissing = (found: Entry[]) => {
    const texts = found.map(({ text }) => quote(text)).join(" or ");
    if (found.length > 0) note(`has ${texts} in ${counted(countOf(found), "cell")}, read as missing.`);
  };

  const type = settled?.type ?? "time";
  const readings: number[] = [];
  const stray = entries.find(({ code, text }) => {
    const value = code === STORED_NUMBER ? (type === "number" ? 0 : NaN) : (settled?.read ?? readTime)(text);
    readings.push(value);
    return Number.isNaN(value);
  });
  const isDeclaredText = type === "number" && cells.lastTextRow >= span.start;

  if (entries.length > 0 && !stray && !isDeclaredText) {
    noteMissing(marks);
    const [first] = entries;
    if (type === "number" && DATE_NAME.test(name) && first && DATE_LIKE_NUMBER.test(first.text))
      note(`holds numbers, such as ${example(first)}. If they are dates, save them as YYYY-MM-DD.`);
    const typed = entries.find(({ code, text }) => code > 0 && /^\d\d?[-/.]\d/.test(text));
    if (typed && entries.some(({ code }) => code === STORED_DATE))
      note(
        `mixes the spreadsheet's own dates with typed ones, such as ${example(typed)}. Check that the spreadsheet has not swapped day and month in the others.`,
      );
    return numericColumn(draft, type, span, readings);
  }

  if (stray && settled && !LEADING_ZERO.test(stray.text))
    note(`is read as text, because ${example(stray)} is not a ${type}.`);
  else if (stray && entries.every(({ text }) => NUMBER_WITH_UNIT.test(text)))
    note(`is read as text, because its numbers have units, such as ${example(stray)}.`);
  const keepsMarks = job.options.missingMarks === "text";
  const missing = marks.filter(({ text }) => !keepsMarks && (settled !== undefined || isMissingMark(text)));
  noteMissing(missing);
  return textColumn(draft, span, missing, settled);
}
