import { expect, test } from "vitest";
import { readSummaries } from "./read-summaries";

const read = (...lines) => readSummaries(lines.join("\n"), "timeToEvent");
const HEADINGS = "Study\tFrom\tEvents\tPerson-months";
const places = ({ problems }) => problems.map(({ row, field }) => [row, field]);

test("a study's rows become its intervals, whether its name is repeated or left blank", () => {
  const { sources, problems } = read(
    HEADINGS,
    "A\t0\t12\t300",
    "A\t6\t7\t210.5",
    "B\t0\t4\t90",
    "\t3\t1\t60",
  );
  expect(problems).toEqual([]);
  expect(sources).toMatchObject([
    { name: "A", figures: { cuts: [6], events: [12, 7], exposure: [300, 210.5] } },
    { name: "B", figures: { cuts: [3], events: [4, 1], exposure: [90, 60] } },
  ]);
});

test("with no column of starts each study is one interval, and a repeated one is refused", () => {
  const summaries = read("Study\tEvents\tExposure", "A\t12\t300", "A\t7\t210");
  expect(summaries.sources).toMatchObject([{ figures: { cuts: [], events: [12], exposure: [300] } }]);
  expect(places(summaries)).toEqual([[3, "name"]]);
});

test("a fault is reported at its own row", () => {
  expect(places(read(HEADINGS, "A\t6\t12\t300", "A\t12\t7\t210"))).toEqual([[2, "start"]]);
  expect(places(read(HEADINGS, "A\t0\t1\t30", "A\t12\t1\t20", "A\t6\t1\t10"))).toEqual([[4, "start"]]);
  expect(places(read(HEADINGS, "A\t0\t1\t30", "A\t\t1\t20"))).toEqual([[3, "start"]]);
  expect(places(read(HEADINGS, "A\t0\t1\t30", "A\t6\t1.5\t20"))).toEqual([[3, "events"]]);
});
