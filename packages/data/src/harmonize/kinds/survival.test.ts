import { expect, test } from "vitest";
import { previewTable } from "../../preview";
import { participantRows } from "../participant-rows";
import { applyEdit, columnUses, suggestSteps } from "../steps";
import { problemRows, refusalOf, run, tableOf } from "../testing";

const recode = { step: "recode", column: "died", event: [1], nonEvent: [0] };
const days = { step: "survival", time: "day", unit: "days" };
const sheetOf = (...rows) => [["died", "day", "arm"], ...rows];
const SHEET = sheetOf(
  [1, 14, "a"],
  [0, 14, "b"],
  [1, 14, "b"],
  [1, 0, "a"],
  [0, 7, "a"],
  [1, 28, "b"],
  [1, 35, "a"],
);
const codes = ({ warnings }) => warnings.map(({ code }) => code);

test("a life table counts ties, keeps a time of zero, and shows in the flow as its totals", () => {
  const result = run(SHEET, [recode, days]);
  expect(result.summary).toEqual({
    times: [0, 7, 14, 28, 35],
    events: [1, 0, 2, 1, 1],
    censored: [0, 1, 1, 0, 0],
  });
  expect(result.flow.at(-1)).toMatchObject({
    outcomeBefore: { events: 5, n: 7 },
    outcomeAfter: { events: 5, exposure: 112 },
  });
  expect(codes(result)).toContain("zeroTime");
});

test("times are converted, then censored at the cutoff, where an event still counts", () => {
  const steps = [recode, { ...days, to: "weeks", cutoff: 4 }];
  expect(run(SHEET, steps)).toMatchObject({
    summary: { times: [0, 1, 2, 4], events: [1, 0, 2, 1], censored: [0, 1, 1, 1] },
    timeUnit: "weeks",
    cutoff: 4,
  });
  expect(participantRows({ table: tableOf(SHEET) }, { steps }).followUp).toEqual({
    times: [2, 2, 2, 0, 1, 4, 4],
    events: [1, 0, 1, 1, 0, 1, 0],
  });
});

test.each([28, 29, 30, 31, 90, 100, 365])(
  "an event on day %i counts at that cutoff, rounded in months",
  (day) => {
    const cutoff = Number((day / 30.4375).toPrecision(12));
    const { summary } = run(sheetOf([1, day, "a"], [1, day + 1, "a"]), [
      recode,
      { ...days, to: "months", cutoff },
    ]);
    expect(summary).toEqual({ times: [cutoff], events: [1], censored: [1] });
  },
);

test("each arm gets its own table, wherever the split stands", () => {
  const split = { step: "split", column: "arm", control: ["a"], treatment: ["b"] };
  const summary = {
    control: { times: [0, 7, 14, 35], events: [1, 0, 1, 1], censored: [0, 1, 0, 0] },
    treatment: { times: [14, 28], events: [1, 1], censored: [1, 0] },
  };
  expect(run(SHEET, [split, recode, days]).summary).toEqual(summary);
  expect(run(SHEET, [recode, days, split]).summary).toEqual(summary);
});

test("a missing, negative or worded time pauses, until each is dealt with", () => {
  const sheet = sheetOf([1, "5", "a"], [0, null, "a"], [1, "-2", "a"], [0, "lost", "a"]);
  const paused = run(sheet, [recode, days]);
  expect([paused.summary, problemRows(paused)]).toEqual([
    null,
    { missingTime: [1], impossibleValue: [2, 3] },
  ]);
  const steps = paused.problems.reduce(
    (edited, { causes }) => applyEdit(edited, causes[0].waysOut.find(({ edit }) => edit?.choice).edit, "Why"),
    [recode, days],
  );
  expect(run(sheet, steps).summary).toEqual({ times: [5], events: [1], censored: [0] });
  expect(problemRows(run(sheet, [recode, { ...days, missing: [-2, "lost"] }]))).toEqual({
    missingTime: [1, 2, 3],
  });
});

test("no time at risk, or more times than a life table holds, gives a reason", () => {
  expect(problemRows(run(sheetOf([1, 0, "a"]), [recode, days]))).toEqual({ nothingToSummarize: [] });
  const many = [["died", "day"], ...Array.from({ length: 20_001 }, (_, row) => [1, row + 1])];
  expect(problemRows(run(many, [recode, days]))).toEqual({ tooManyTimes: [] });
  expect(run(many, [recode, { ...days, cutoff: 20_000 }]).status).toBe("ready");
});

test("the step needs a coded event and a unit, and takes no window beside it", () => {
  expect(refusalOf(() => run(SHEET, [days]))).toMatch(/after a recode/);
  expect(refusalOf(() => run(SHEET, [recode, { ...days, unit: undefined }]))).toMatch(/steps\.1\.unit/);
  expect(refusalOf(() => run(SHEET, [recode, days, { step: "window", time: "day", cutoff: 7 }]))).toMatch(
    /only/,
  );
  expect(columnUses([recode, days]).get("day")).toBe("follow-up time");
});

test("days that are read as years are pointed out", () => {
  const sheet = sheetOf([1, 400, "a"]);
  expect(codes(run(sheet, [recode, { ...days, unit: "years" }]))).toContain("doubtfulTime");
  expect(codes(run(sheet, [recode, days]))).not.toContain("doubtfulTime");
});

test("ADaM's CNSR = 0 is suggested as the event, and the reverse coding is warned of", () => {
  const adtte = [
    ["AVAL", "CNSR"],
    [7, 0],
    [14, 1],
    [70, 2],
  ];
  const goal = { endpoint: "timeToEvent", byArm: false, timeline: { to: "weeks", cutoff: 4 } };
  const suggestions = suggestSteps(previewTable(tableOf(adtte)).columns, goal);
  // The file does not give AVAL's unit, so each is offered.
  expect(suggestions[1].alternatives.map(({ steps: [{ unit }] }) => unit)).toEqual([
    "days",
    "weeks",
    "months",
    "years",
  ]);
  const result = run(
    adtte,
    suggestions.flatMap(({ alternatives }) => alternatives[0].steps),
  );
  expect(result.summary).toEqual({ times: [1, 2, 4], events: [1, 0, 0], censored: [0, 1, 1] });
  expect(codes(result)).not.toContain("reversedCensoring");
  const reversed = { step: "recode", column: "CNSR", event: [1, 2], nonEvent: [0] };
  expect(codes(run(adtte, [reversed]))).toContain("reversedCensoring");
});
