import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cutPoints, lifeTableOf } from "../schema";
import { kaplanMeier } from "./kaplan-meier";

const { curves } = JSON.parse(
  readFileSync(new URL("../../fixtures/survival/survival.json", import.meta.url), "utf8"),
);
const near = (values) => values.map((value) => (value === null ? null : expect.closeTo(value, 10)));
const allEvents = (times) => lifeTableOf({ times, events: times.map(() => 1) });

test.each(curves)(
  "Kaplan-Meier curve %# is that of R's survfit",
  ({ times, events, riskTimes, expected, median }) => {
    const { medianTime, ...curve } = kaplanMeier(lifeTableOf({ times, events }), { level: 0.9, riskTimes });
    expect(curve).toEqual(
      Object.fromEntries(Object.entries(expected).map(([name, list]) => [name, near(list)])),
    );
    expect(Object.values(medianTime)).toEqual(near(median));
  },
);

test("no participants give an empty curve", () => {
  expect(kaplanMeier(allEvents([]), { riskTimes: [0] })).toMatchObject({
    time: [],
    medianTime: { median: null },
    numbersAtRisk: [0],
  });
});

test.each(curves.slice(0, 3))(
  "cuts %# are R's quantiles of the event times",
  ({ times, events, quartiles }) => {
    expect(cutPoints(lifeTableOf({ times, events }), { rule: "eventQuantiles", intervals: 4 })).toEqual(
      quartiles,
    );
  },
);

test("a cut is left out at time 0, at a tie, and where an interval would have too few events", () => {
  const rule = { rule: "eventQuantiles", intervals: 4 };
  expect(cutPoints(allEvents([0, 0, 3, 3, 3, 3, 5, 9]), rule)).toEqual([3]);
  expect(cutPoints(lifeTableOf({ times: [1, 2], events: [0, 0] }), rule)).toEqual([]);
  const even = { rule: "equalWidths", intervals: 4 };
  expect(cutPoints(allEvents([1, 2, 3, 5, 7, 8]), even)).toEqual([2, 4, 6]);
  expect(cutPoints(allEvents([1, 2, 3, 5, 7, 8]), { ...even, leastEvents: 2 })).toEqual([2, 6]);
});

test.each([
  [{ times: [1, -2], events: [1, 1] }, "times.1: Must be a number from 0"],
  [{ times: [NaN], events: [1] }, "times.0"],
  [{ times: [1], events: [2] }, "events.0: Must be 0 or 1; got 2."],
  [{ times: [1], events: [] }, "events: Must be as long as times"],
])("refuses %j", (followUp, message) => {
  expect(() => lifeTableOf(followUp)).toThrow(message);
});
