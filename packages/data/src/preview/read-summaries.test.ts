import type { EndpointKind } from "@priorwork/stats/schema";
import { expect, test } from "vitest";
import { questionOf, refusalOf } from "../readers/samples/outcomes";
import { tableFromRows } from "../table";
import { readSummaries } from "./read-summaries";

test("makes a source of each pasted row", () => {
  const pasted =
    "Trial\tReference\tNCT number\tNo. of events\tEvents (%)\tN\r\nAlpha\tSynthetic, 2020\tNCT00000001\t24\t20,0\t120\r\n301\t\t\t0\t0,0\t1.200\r\n";
  expect(readSummaries(pasted, "binary")).toMatchObject({
    sources: [
      {
        row: 2,
        name: "Alpha",
        citation: "Synthetic, 2020",
        registryNumber: "NCT00000001",
        figures: { events: 24, n: 120 },
      },
      { row: 3, name: "301", citation: "", registryNumber: "", figures: { events: 0, n: 1200 } },
    ],
    problems: [],
    columns: { events: "No. of events", n: "N" },
  });
});

test.each<[EndpointKind, string[], object]>([
  ["binary", ["study", "r", "n"], { events: 2, n: 3 }],
  ["binary", ["Study name", "Patients with event", "Total patients"], { events: 2, n: 3 }],
  ["count", ["STUDY_ID", "n_events", "Patient-years"], { events: 2, exposure: 3 }],
  ["continuous", ["Author, year", "Mean", "Std. Dev.", "Sample size"], { mean: 2, sd: 3, n: 4 }],
  ["effect", ["studlab", "TE", "seTE"], { estimate: 2, se: 3 }],
])("knows the %s headings %j", (endpoint, headings, figures) => {
  const row = ["A", 2, 3, 4];
  expect(readSummaries(tableFromRows(headings, [row]), endpoint).sources).toMatchObject([{ figures }]);
});

test.each<[EndpointKind, string, string, string[]]>([
  ["binary", "Study,Events,N,N analysed\nA,1,10,9", "n", ["N", "N analysed"]],
  ["binary", "Study,Events,n,N\nA,1,10,9", "n", ["n", "N (2)"]],
  ["binary", "Study,Placebo events,Active events,N\nA,1,2,9", "events", ["Placebo events", "Active events"]],
  ["binary", "Study,Events (%),N\nA,20,90", "events", []],
  ["continuous", "Study,Mean age,SD,N\nA,50,2,9", "mean", ["Mean age"]],
  ["continuous", "Study,Mean,SE,N\nA,50,2,9", "sd", []],
])("does not guess in %s %j", (endpoint, text, field, candidates) => {
  expect(readSummaries(text, endpoint)).toMatchObject({ sources: [], problems: [{ field, candidates }] });
});

test("takes the user's choice of columns, but not one column for two figures", () => {
  const text = "Study,n,N\nA,1,10";
  const { sources } = readSummaries(text, "binary", { columns: { events: "n", n: "N (2)" } });
  expect(sources).toMatchObject([{ figures: { events: 1, n: 10 } }]);
  const { problems } = readSummaries(text, "binary", { columns: { events: "n", n: "n" } });
  expect(problems).toMatchObject([{ message: expect.stringContaining("cannot hold both") }]);
});

test("reports problems by row and column, and keeps the good rows", () => {
  const text = "Study,Registry,Events,N\nA,R1,5,10\nB,R2,11,10\nC,R3,NR,10\n,R4,1,\na,R1,1,10\n";
  const { sources, problems } = readSummaries(text, "binary");
  expect(sources.map(({ name }) => name)).toEqual(["A"]);
  expect(problems.map(({ row, column }) => `${row} ${column}`)).toEqual([
    "3 Events",
    "4 Events",
    "5 Study",
    "5 N",
    "6 Study",
    "6 Registry",
  ]);
  expect(problems[1]?.message).toContain("NR");
});

test("asks about an ambiguous number, and refuses a table of participants", () => {
  const text = "Study\tEstimate\tSE\nA\t1,234\t2";
  expect(questionOf(() => readSummaries(text, "effect")).option).toBe("decimalMark");
  expect(readSummaries(text, "effect", { read: { decimalMark: "comma" } }).sources[0]?.figures).toEqual({
    estimate: 1.234,
    se: 2,
  });
  expect(refusalOf(() => readSummaries(`id,event\n${"1,0\n".repeat(501)}`, "binary")).message).toContain(
    "at most 500",
  );
});
