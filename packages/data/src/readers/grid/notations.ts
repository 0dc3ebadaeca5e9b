import { formatValue, SECONDS_PER_DAY } from "../../table/cells";
import type { ReadOptions } from "../../table/options";
import { type DateOrder, readDate, readTime } from "./dates";
import { type DecimalMark, readNumber } from "./numbers";

/** A kind of value that is written by one of several conventions, such as a decimal point or comma. */
export type Notation<Convention extends string> = {
  conventions: readonly Convention[];
  /** The value, or NaN. */
  read: (text: string, convention: Convention) => number;
  /** Whether a text is of a form that reads the same by every convention. */
  isUniversal: (text: string) => boolean;
  /** Texts in different styles may come from different hands, so one style proves nothing about another. */
  styleOf?: (text: string) => string | undefined;
  /** The value as a text column spells it. */
  spell: (value: number) => string;
};

export const NUMBERS: Notation<DecimalMark> = {
  conventions: ["point", "comma"],
  read: readNumber,
  isUniversal: (text) => /^[-+\d ]+$/.test(text),
  spell: String,
};

/** Values are seconds since 1970. Until the user says which century is meant, any will do to find the order. */
export const datesUntil = (latestYear: ReadOptions["latestYear"] = 2099): Notation<DateOrder> => ({
  conventions: ["dmy", "mdy", "ymd"],
  read: (text, order) => readDate(text, order, latestYear),
  isUniversal: (text) => /^\d{4}/.test(text),
  styleOf: (text) => /[-/.]/.exec(text)?.[0],
  spell: (seconds) =>
    String(
      seconds % SECONDS_PER_DAY === 0
        ? formatValue("date", seconds / SECONDS_PER_DAY)
        : formatValue("dateTime", seconds),
    ),
});

const isWrittenIn = <Convention extends string>(notation: Notation<Convention>, text: string) =>
  notation.conventions.some((convention) => !Number.isNaN(notation.read(text, convention)));

const ANY_DATES = datesUntil();

/** Whether a cell looks like data and not like a column's name. */
export const isValue = (text: string): boolean =>
  /^\d+$/.test(text) ||
  (/\d/.test(text) &&
    (isWrittenIn(NUMBERS, text) || isWrittenIn(ANY_DATES, text) || !Number.isNaN(readTime(text))));

/** What statistical programs, databases and spreadsheets write for a missing value. */
export const isMissingMark = (text: string): boolean => /^(#?n\/?a|n\.a\.|<na>|nan|null|\\n|\.)$/i.test(text);

/** These could be codes in a text column, but among numbers or dates they are missing, as is SAS's ".A". */
export const isMissingValue = (text: string): boolean =>
  isMissingMark(text) || /^([-–—]{1,3}|\.[A-Z_]|NaT)$/.test(text);
