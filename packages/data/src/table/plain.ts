import { SECONDS_PER_DAY } from "./cells";

const PLAIN_NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)(?:$|[T ]\d\d)/;

/** The number in a text such as "-1.5" or "2e3", or else NaN. */
export function plainNumber(text: string): number {
  const value = PLAIN_NUMBER.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : NaN;
}

/** Days since 1970-01-01, or NaN where the calendar has no such day. January is month 1. */
export function calendarDay(year: number, month: number, day: number): number {
  const time = Date.UTC(year, month - 1, day);
  const exists = year >= 100 && month >= 1 && month <= 12 && day >= 1 && time < Date.UTC(year, month, 1);
  return exists ? time / 1000 / SECONDS_PER_DAY : NaN;
}

/** The day of a complete ISO 8601 date or date-time, or else NaN. */
export function isoDay(text: string): number {
  const parts = ISO_DATE.exec(text);
  return parts ? calendarDay(Number(parts[1]), Number(parts[2]), Number(parts[3])) : NaN;
}
