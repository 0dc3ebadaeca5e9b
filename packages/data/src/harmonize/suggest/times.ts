// Which columns hold a time, and in what unit.
import type { Step } from "../kinds";
import { HOURS_IN, LONGEST_YEARS, type TimeUnit } from "../schema-parts";
import { type Seen, wordsOf } from "./suggestion";

export const TIME_NAME = /time|follow|\b(fu|hours?|days?|weeks?|months?|years?|yrs?)\b/;
const USUAL_UNITS: TimeUnit[] = ["days", "weeks", "months", "years"];

export const isAge = ({ name }: Seen): boolean => /\bage\b/.test(wordsOf(name));

/** The unit that these texts name, if they name only one. */
export function unitIn(texts: string[]): TimeUnit | undefined {
  const words = texts.map(wordsOf).join(" ");
  const units = (["hours", ...USUAL_UNITS] as const).filter((unit) =>
    new RegExp(`\\b${unit}?\\b`).test(words),
  );
  return units.length === 1 ? units[0] : undefined;
}

/** There is no unit in a name such as "time_to_week_24". */
export const unitNamedBy = ({ name }: Seen): TimeUnit | undefined =>
  /\d/.test(name) ? undefined : unitIn([name]);

export const possibleUnits = ({ max }: Seen, stated?: TimeUnit): TimeUnit[] =>
  stated
    ? [stated]
    : USUAL_UNITS.filter((unit) => Number(max) * HOURS_IN[unit] <= LONGEST_YEARS * HOURS_IN.years);

/** A step that reads the column in the unit `to`, after converting it if need be. */
export function inUnit(column: string, from: TimeUnit, to: TimeUnit, read: (column: string) => Step): Step[] {
  if (from === to) return [read(column)];
  const as = `${column} in ${to}`;
  return [{ step: "timeUnit", column, from, to, as }, read(as)];
}
