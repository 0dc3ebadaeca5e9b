import fc from "fast-check";
import { expect, test } from "vitest";
import { parseNumber, splitList } from "./parse-number";

test.each([
  ["0.5", 0.5],
  [" 0,5 ", 0.5],
  [",5", 0.5],
  ["5.", 5],
  ["−3.2", -3.2],
  ["- 4", -4],
  ["+7", 7],
  ["-0", 0],
  ["1e-3", 0.001],
  ["2,5E−2", 0.025],
  ["1 234", 1234],
  ["1\u202f234,5", 1234.5],
  ["0,234", 0.234],
  ["1234,567", 1234.567],
  ["1.234", 1.234],
  ["1,234.5", 1234.5],
  ["1.234,5", 1234.5],
  ["1,234,567", 1234567],
])("reads %j as %d", (text, value) => {
  expect(parseNumber(text)).toEqual({ value });
});

test.each([
  ["", /Enter a number/],
  ["  ", /Enter a number/],
  ["1,234", /could mean 1234 or 1\.234/],
  ["-12,500", /could mean -12500 or -12\.500/],
  ["50%", /percent sign/],
  ["1e999", /too large/],
  ["1e-999", /too close to zero/],
  ["1".repeat(1e6), /at most 60 characters/],
])("explains what is wrong with case %#", (text, message) => {
  expect(parseNumber(text).problem).toMatch(message);
});

test.each([
  "0x10",
  "0b1",
  "Infinity",
  "NaN",
  "1 2",
  "1.2.3",
  "1,23,4",
  "--1",
  ".",
  "e5",
  "1e",
  "24/120",
  "10²",
])("refuses %j", (text) => {
  expect(parseNumber(text).problem).toBe(`Must be a number; got “${text}”.`);
});

test("reads back any number that JavaScript prints", () => {
  const numbers = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(numbers, (value) => parseNumber(String(value)).value === value),
    { seed: 1 },
  );
});

test("splits a list without breaking a decimal comma", () => {
  expect(splitList("0,5; 1, 2 ;")).toEqual(["0,5", "1", "2"]);
});
