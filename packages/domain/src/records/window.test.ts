import { expect, test } from "vitest";
import { checkInput, isSameWindow, readWindow, toBaseline, typedBaseline } from ".";

test.each([
  ["Day 30", 30, "days"],
  ["by 30 days after randomization", 30, "days"],
  ["30-day", 30, "days"],
  ["D30", 30, "days"],
  ["day-30", 30, "days"],
  ["Week 12", 12, "weeks"],
  ["1,5 years", 1.5, "years"],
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

test("typed baseline figures are grouped by characteristic, and must add up", () => {
  const sex = (value: string, count: string) => ({ kind: "share", name: "Sex", value, count, n: "50" });
  const age = { kind: "mean", name: "Age", mean: "61,5", sd: 9, n: 50 };
  expect(toBaseline(typedBaseline.parse([sex("F", "20"), age, sex("M", "30")]))).toMatchObject([
    { kind: "shares", shares: [{ share: 0.4 }, { share: 0.6 }] },
    { kind: "mean", mean: 61.5 },
  ]);
  const refused = (lines: object[]) => checkInput(typedBaseline, lines).problems?.map(({ field }) => field);
  expect(refused([sex("F", "20"), sex("M", "31")])).toEqual(["1.count"]);
  expect(refused([age, age])).toEqual(["1.name"]);
  expect(refused([{ ...age, sd: "-1" }])).toEqual(["0.sd"]);
});
