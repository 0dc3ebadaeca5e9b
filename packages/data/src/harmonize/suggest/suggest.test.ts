import { expect, test } from "vitest";
import { previewTable } from "../../preview";
import { run, tableOf } from "../testing";
import { stepInWords } from "../wording";
import { suggestBaseline, suggestJoin, suggestParticipant, suggestSteps } from ".";

const columnsOf = (rows) => previewTable(tableOf(rows)).columns;
const labels = (suggestions) =>
  Object.fromEntries(
    suggestions.map(({ title, alternatives }) => [title, alternatives.map(({ label }) => label)]),
  );
const likely = (suggestions) => suggestions.filter(({ isLikely }) => isLikely).map(({ title }) => title);
const firstSteps = (suggestions) => suggestions.flatMap(({ alternatives }) => alternatives[0].steps);

const RISK = { endpoint: "binary", byArm: false, window: { cutoff: 30, unit: "days" } };
const TIMES = { endpoint: "timeToEvent", byArm: false, timeline: { to: "months" } };

const adtte = [
  ["USUBJID", "PARAMCD", "TRTP", "SAFFL", "ITTFL", "AVAL", "AVALU", "CNSR"],
  ["1", "OS", "Placebo", "Y", "Y", 1, "WEEKS", 0],
  ["2", "OS", "Placebo", "Y", "Y", 9, "WEEKS", 2],
  ["3", "OS", "Placebo", "Y", "Y", 5, "WEEKS", 0],
  ["4", "OS", "Placebo", "N", "Y", 1, "WEEKS", 0],
  ["5", "OS", "Drug", "Y", "Y", 1, "WEEKS", 1],
  ["6", "OS", "Drug", "Y", "Y", 1, "WEEKS", 1],
  ["1", "PFS", "Placebo", "Y", "Y", 1, "WEEKS", 0],
];

const plain = [
  ["failtime", "failcens", "treatment", "sex", "age_years"],
  [150, 1, 0, 1, 50],
  [300, 0, 0, 0, 61],
  [20, 1, 0, 0, 72],
  [40, 1, 1, 1, 43],
];

test("the suggestions for an ADaM table lead to its placebo arm's risk", () => {
  const columns = columnsOf(adtte);
  const suggestions = suggestSteps(columns, RISK);
  expect(labels(suggestions)).toEqual({
    Parameter: ["PARAMCD is OS (6 rows)", "PARAMCD is PFS (1 row)"],
    "Analysis population": ["SAFFL is Y (6 rows)"],
    "Control arm": ["TRTP is Placebo (5 rows)", "TRTP is Drug (2 rows)"],
    Event: ["CNSR is 0"],
    Time: ["AVAL, in weeks"],
  });
  expect(likely(suggestions)).toEqual(["Control arm", "Event", "Time"]);
  expect(run(adtte, firstSteps(suggestions), suggestParticipant(columns))).toMatchObject({
    summary: { events: 1, n: 3 },
    timeUnit: "days",
  });
});

test("a plain file's codes and units are all offered, and none is assumed", () => {
  const suggestions = suggestSteps(columnsOf(plain), TIMES);
  expect(labels(suggestions)).toEqual({
    "Control arm": ["treatment is 0 (3 rows)", "treatment is 1 (1 row)"],
    Event: ["failcens is 1 (3 rows)", "failcens is 0 (1 row)"],
    // Nobody is followed for 300 years.
    Time: ["failtime, in days", "failtime, in weeks", "failtime, in months"],
  });
  expect(likely(suggestions)).toEqual([]);
  const steps = suggestions.flatMap(
    ({ title, alternatives }) => alternatives[title === "Time" ? 2 : 0].steps,
  );
  expect(run(plain, steps).summary).toEqual({
    times: [20, 150, 300],
    events: [1, 1, 0],
    censored: [0, 0, 1],
  });
});

test("a plain file's count is offered, and summed in the target's unit", () => {
  const rows = [
    ["id", "age", "bmi", "falls", "followup_days", "exposure"],
    [1, 70, 21.5, 3, 365.25, 400],
    [2, 81, 30, 0, 730.5, 500],
  ];
  const suggestions = suggestSteps(columnsOf(rows), { endpoint: "count", exposureUnit: "years" });
  expect(labels(suggestions)).toEqual({
    Count: [
      "falls over followup_days, in days",
      ...["days", "weeks", "months"].map((unit) => `falls over exposure, in ${unit}`),
    ],
  });
  expect(likely(suggestions)).toEqual([]);
  expect(run(rows, firstSteps(suggestions))).toMatchObject({
    summary: { events: 3, exposure: 3 },
    timeUnit: "years",
  });
  expect(stepInWords(firstSteps(suggestions)[1])).toBe(
    "Sum the events in falls and the exposure in followup_days in years.",
  );
  expect(run(rows, firstSteps(suggestSteps(columnsOf(rows), { endpoint: "count" })))).toMatchObject({
    summary: { events: 3, exposure: 1095.75 },
  });
});

test("a plain file's measurement is offered as it is, and as a change from baseline", () => {
  const rows = [
    ["id", "age", "sex", "sbp_baseline", "sbp_week12"],
    [1, 70, 0, 150, 149],
    [2, 81, 1, 160, 157],
    [3, 64, 1, 170, 165],
  ];
  const suggestions = suggestSteps(columnsOf(rows), { endpoint: "continuous" });
  expect(labels(suggestions)).toEqual({ Measurement: ["sbp_week12", "sbp_week12 minus sbp_baseline"] });
  expect(likely(suggestions)).toEqual([]);
  expect(suggestions[0].alternatives.map(({ steps }) => run(rows, steps).summary)).toEqual([
    { mean: 157, sd: 8, n: 3 },
    { mean: -3, sd: 2, n: 3 },
  ]);
});

test("the current trial is split, either way round unless an arm is named as the control", () => {
  const armsOf = (rows) =>
    suggestSteps(columnsOf(rows), { ...TIMES, byArm: true }).find(({ title }) => title === "Arms");
  expect(
    armsOf(plain).alternatives.map(({ steps: [{ control, treatment }] }) => [control, treatment]),
  ).toEqual([
    [[0], [1]],
    [[1], [0]],
  ]);
  expect(armsOf(plain).isLikely).toBe(false);
  expect(armsOf(adtte)).toMatchObject({
    isLikely: true,
    alternatives: [{ steps: [{ control: ["Placebo"], treatment: ["Drug"] }] }],
  });
});

test.each([
  ["os_months", ["months"]],
  ["futimeDays", ["days"]],
  ["time_to_week_24", ["days", "weeks", "months", "years"]],
])("%s is offered in %j", (name, units) => {
  const [time] = suggestSteps(columnsOf([[name], [1], [2], [3]]), TIMES);
  expect(time.alternatives.map(({ steps: [{ unit }] }) => unit)).toEqual(units);
});

test("outside ADaM, a column called CNSR is not assumed to have 0 for the event", () => {
  expect(likely(suggestSteps(columnsOf([["cnsr"], [0], [1]]), TIMES))).toEqual([]);
});

test("a suggested join brings only the columns that are new, and one parameter's rows", () => {
  const adsl = columnsOf([["SAFFL", "usubjid", "AGE"]]);
  expect(suggestJoin(columnsOf(adtte), adsl, "adsl").alternatives.map(({ steps }) => steps)).toEqual([
    [{ step: "join", table: "adsl", key: "usubjid", columns: ["AGE"] }],
  ]);
  const outcomes = suggestJoin(adsl, columnsOf(adtte), "adtte");
  expect(outcomes.isLikely).toBe(false);
  expect(outcomes.alternatives.map(({ steps: [{ where }] }) => where)).toEqual([
    [{ column: "PARAMCD", in: ["OS"] }],
    [{ column: "PARAMCD", in: ["PFS"] }],
  ]);
});

test("baseline columns follow other files' characteristics where there are any", () => {
  const namesFor = (known) => suggestBaseline(columnsOf(plain), known).map(({ name }) => name);
  expect(namesFor([])).toEqual(["sex"]);
  const stray = [["age"], ["unknown"], ...Array.from({ length: 20 }, (_, index) => [40 + index])];
  expect(suggestBaseline(columnsOf(stray), [])).toEqual([]);
  expect(namesFor(["Age_years", "Stage"])).toEqual(["age_years"]);
});
