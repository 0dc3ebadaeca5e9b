import { HOURS_IN, type Timeline, type TimeUnit } from "@priorwork/data/steps";
import { parseNumber, toField } from "../plan";

export type Time = { value: number; unit: TimeUnit };

/** How long an outcome is followed: a time, or words for an end that has none, such as "hospital discharge". */
export type Window = Time | { words: string };

const UNITS: [RegExp, TimeUnit][] = [
  [/^(h|hrs?|hours?)$/, "hours"],
  [/^(d|days?)$/, "days"],
  [/^(w|wks?|weeks?)$/, "weeks"],
  [/^(mos?|months?)$/, "months"],
  [/^(y|yrs?|years?)$/, "years"],
];

const unitOf = (word = "") => UNITS.find(([spelling]) => spelling.test(word))?.[1];

const SPELLED_NUMBER =
  /^(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|half)$/;
const ORDINAL =
  /^(first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth|\p{L}+(teen|tie)th)$/u;

/** "Two years" must not pass for an end with no time, which would leave follow-up uncensored. */
const spellsTime = (tokens: string[]) =>
  tokens.some((token, index) => {
    const [before = "", after = ""] = [tokens[index - 1], tokens[index + 1]];
    const isCounted =
      /^an?$/.test(before) ||
      ORDINAL.test(before) ||
      [before, after].some((word) => SPELLED_NUMBER.test(word));
    return token.startsWith("fortnight") || (unitOf(token) && isCounted);
  });

export const ONE_TIME = "Give one time with its unit, such as day 30 or 12 weeks.";

/** Reads "Day 30", "by 30 days" or "30-day" alike. Undefined for text that names a time but not exactly one in figures. */
export function readWindow(text: string): Window | undefined {
  const plain = text.normalize("NFKC").toLowerCase();
  const tokens = plain.match(/(?<![\p{L}\d])[-−]?\.?\d+(?:[.,]\d+)*|\d+(?:[.,]\d+)*|\p{L}+/gu) ?? [];
  if (spellsTime(tokens)) return undefined;
  const numbers = tokens.flatMap((token, index) => (/\d/.test(token) ? index : []));
  const [at] = numbers;
  const words = tokens.join(" ").replace(/^((at|by|until|up to|to|on|the) )+/, "");
  const isBare = !/\p{L}/u.test(words) || unitOf(words) !== undefined;
  const hasTime = at !== undefined && tokens.some((token) => unitOf(token));
  if (!hasTime) return isBare ? undefined : { words };
  if (numbers.length > 1) return undefined;

  const units = new Set([tokens[at - 1], tokens[at + 1]].flatMap((token) => unitOf(token) ?? []));
  const [unit] = units;
  const { value = 0 } = parseNumber(tokens[at] ?? "");
  return unit && units.size === 1 && value > 0 ? { value, unit } : undefined;
}

/** Four weeks are 28 days, and a month is not 30. */
export function isSameWindow(a: Window, b: Window): boolean {
  if ("words" in a || "words" in b) return "words" in a && "words" in b && a.words === b.words;
  const [first, second] = [a.value * HOURS_IN[a.unit], b.value * HOURS_IN[b.unit]];
  return Math.abs(first - second) <= 1e-9 * first;
}

export const windowInWords = (window: Window): string =>
  "words" in window
    ? `“${window.words}”`
    : `${window.value} ${window.value === 1 ? window.unit.slice(0, -1) : window.unit}`;

export const isTimeUnit = (text: string): text is TimeUnit => Object.hasOwn(HOURS_IN, text);

export const timeIn = (unit: TimeUnit, time: Time): number =>
  Number(toField((time.value * HOURS_IN[time.unit]) / HOURS_IN[unit]));

/** A time-to-event target's unit, and where it censors follow-up. A cutoff in words leaves follow-up whole. */
export function timelineOf(target: { endpoint: string; unit: string; cutoff: string }): Timeline | undefined {
  const { endpoint, unit: to } = target;
  if (endpoint !== "timeToEvent" || !isTimeUnit(to)) return undefined;
  const cutoff = readWindow(target.cutoff);
  return cutoff && "value" in cutoff ? { to, cutoff: timeIn(to, cutoff) } : { to };
}

/** The unit of time in a phrase such as "patient-years". */
export const timeUnitIn = (text: string): TimeUnit | undefined =>
  (text.toLowerCase().match(/\p{L}+/gu) ?? []).flatMap((word) => unitOf(word) ?? [])[0];
