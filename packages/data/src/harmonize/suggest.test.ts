import { expect, test } from "vitest";
import { previewTable } from "../preview";
import { suggestJoin, suggestSteps } from "./steps";
import { run, tableOf } from "./testing";

const adtte = [
  ["USUBJID", "PARAMCD", "TRTP", "SAFFL", "AVAL", "AVALU", "CNSR"],
  ["1", "OS", "Placebo", "Y", 1, "WEEKS", 0],
  ["2", "OS", "Placebo", "Y", 9, "WEEKS", 2],
  ["3", "OS", "Placebo", "Y", 5, "WEEKS", 0],
  ["4", "OS", "Placebo", "N", 1, "WEEKS", 0],
  ["5", "OS", "Drug", "Y", 1, "WEEKS", 1],
  ["6", "OS", "Drug", "Y", 1, "WEEKS", 1],
  ["1", "PFS", "Placebo", "Y", 1, "WEEKS", 0],
];

test("the suggestions for a time-to-event table lead to its placebo arm's risk", () => {
  const { participant, suggestions } = suggestSteps(previewTable(tableOf(adtte)), {
    cutoff: 30,
    unit: "days",
  });
  expect(suggestions.map(({ title }) => title)).toEqual([
    "Parameter",
    "Population",
    "Arm",
    "Event",
    "Follow-up",
  ]);
  const steps = suggestions.flatMap(({ alternatives }) => alternatives[0]);
  expect(run(adtte, steps, participant)).toMatchObject({ summary: { events: 1, n: 3 }, timeUnit: "days" });
});

test("other names, and a CNSR that is not coded as in ADaM, suggest nothing", () => {
  const preview = previewTable(
    tableOf([
      ["id", "event", "CNSR"],
      ["a", 1, "Y"],
    ]),
  );
  expect(suggestSteps(preview)).toEqual({ participant: null, suggestions: [] });
});

test("a suggested join brings only the columns that are new", () => {
  const adsl = previewTable(tableOf([["SAFFL", "usubjid", "AGE"]]));
  expect(suggestJoin(previewTable(tableOf(adtte)), adsl, "adsl").alternatives).toEqual([
    [{ step: "join", table: "adsl", key: "usubjid", columns: ["AGE"] }],
  ]);
});
