import { SECONDS_PER_DAY } from "../../table/cells";
import type { Answer } from "../../table/options";
import { calendarDay } from "../../table/plain";

export type DateOrder = Answer<"dateOrder">;

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

const CLOCK = /^(\d{1,3}):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?(?: ?([ap])\.?m\.?)?$/i;
const DATE_THEN_CLOCK = /^(.{6,}?)(?:T|:|,? +)(\d\d?:\d\d.*?)(?: ?(?:Z|UTC|\+00:?00))?$/;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const FIGURES = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d\d?|\d{4})$/;
const DAY_THEN_NAME = /^(\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?([a-z]{3,9})[.,]?[-/ ]?(\d\d|\d{4})$/i;
const NAME_THEN_DAY = /^([a-z]{3,9})\.?[-/ ](\d\d?)(?:st|nd|rd|th)?,?[-/ ](\d\d|\d{4})$/i;
const YEAR_THEN_NAME = /^(\d{4})[-/ ]([a-z]{3,9})[-/ ](\d\d?)$/i;
const LONGEST = 50;

/** Seconds since midnight, or NaN. Hours may pass 24, as they do in a duration. */
export function readTime(text: string): number {
  const [, hours, minutes, seconds = "0", half] = CLOCK.exec(text) ?? [];
  let hour = Number(hours);
  if (half) hour = hour > 12 ? NaN : (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0);
  return hour * 3600 + Number(minutes) * 60 + Number(seconds.replace(",", "."));
}

/** The year, month and day as written. */
function splitDate(text: string, order: DateOrder): (string | undefined)[] {
  let parts: RegExpExecArray | null;
  if ((parts = YEAR_FIRST.exec(text))) return [parts[1], parts[3], parts[4]];
  if ((parts = YEAR_THEN_NAME.exec(text))) return [parts[1], parts[2], parts[3]];
  if ((parts = DAY_THEN_NAME.exec(text))) return [parts[3], parts[2], parts[1]];
  if ((parts = NAME_THEN_DAY.exec(text))) return [parts[3], parts[1], parts[2]];
  const [, first, , second, third] = FIGURES.exec(text) ?? [];
  const orders = { dmy: [third, second, first], mdy: [third, first, second], ymd: [first, second, third] };
  return order === "none" ? [] : orders[order];
}

function readDay(text: string, order: DateOrder, latestYear: number): number {
  const [year = "", month = "", day] = splitDate(text, order);
  // Numbers such as 1001-01-02 and 01-02-1015 identify participants.
  if (!/^(\d\d|(1[5-9]|2\d|99)\d\d)$/.test(year)) return NaN;
  const fullYear = year.length === 2 ? latestYear - ((latestYear - Number(year)) % 100) : Number(year);
  const name = month.toLowerCase();
  const monthNumber = /\d/.test(month)
    ? Number(month)
    : MONTHS.findIndex((full) => full.startsWith(name)) + 1;
  return calendarDay(fullYear, monthNumber, Number(day));
}

/** Seconds since 1970 for a date with or without a time, or NaN. */
export function readDate(text: string, order: DateOrder, latestYear: number): number {
  if (text.length < 6 || text.length > LONGEST) return NaN;
  const [, date = text, clock] = (text.includes(":") && DATE_THEN_CLOCK.exec(text)) || [];
  const seconds = clock === undefined ? 0 : readTime(clock);
  return seconds < SECONDS_PER_DAY ? readDay(date, order, latestYear) * SECONDS_PER_DAY + seconds : NaN;
}
