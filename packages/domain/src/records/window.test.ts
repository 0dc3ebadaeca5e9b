import { expect, test } from "vitest";
import { isSameWindow, readWindow } from ".";

test.each([
  ["Day 30", 30, "days"],
  ["by 30 days after randomization", 30, "days"],
  ["30-day", 30, "days"],
  ["D30", 30, "days"],
  ["day-30", 30, "days"],
  ["Week 12", 12, "weeks"],
  ["1,5 years", 1.5, "years"],
  [".5 years", 0.5, "years"],
  ["wk.5", 5, "weeks"],
  ["48 h", 48, "hours"],
])("%s is a time", (text, value, unit) => {
  expect(readWindow(text)).toEqual({ value, unit });
});

test.each(["", "30", "days", "day 0", "day -30", "day 30 or 90", "week 12 ± 3 days", "day 3 months"])(
  "“%s” is not one time",
  (text) => expect(readWindow(text)).toBeUndefined(),
);

test.each([
  ["4 weeks", "day 28", true],
  ["12 months", "1 year", true],
  ["1 month", "day 30", false],
  ["At the day of discharge", "day of discharge", true],
  ["discharge", "day 30", false],
  ["end of cycle 6", "end of cycle 4", false],
])("%s against %s", (a, b, isSame) => {
  expect(isSameWindow(readWindow(a), readWindow(b))).toBe(isSame);
});

test.each([
  "two years",
  "Twenty-eight days",
  "day thirty",
  "half a year",
  "1 year and six months",
  "the first year",
  "thirtieth day",
  "a fortnight",
])("“%s” is asked for in figures, and is not taken for an end with no time", (text) =>
  expect(readWindow(text)).toBeUndefined(),
);
