import { describe, expect, test } from "vitest";
import { applyEdit, choicesOf, stepInWords } from ".";
import { problemRows, refusalOf, run } from "./testing";

const recode = { step: "recode", column: "event", event: [1], nonEvent: [0] };
const window = { step: "window", time: "day", cutoff: 30 };
const sheet = [
  ["id", "event", "day", "age"],
  ["a", 1, 10, 50],
  ["b", 0, 20, 60],
  ["c", 0, 90, 70],
  ["d", 1, 60, 80],
];

describe("refusals", () => {
  const restrict = (rule) => [{ step: "restrict", column: "age", ...rule }];
  test.each([
    [[{ step: "eval" }], /^steps\.0\.step: Must be a step of the kind one of "restrict"/],
    [[{ ...recode, whenMising: "event" }], /^steps\.0\.whenMising: Is not a known field/],
    [[{ ...recode, nonEvent: [0, " 1.0"] }], /^steps\.0\.nonEvent\.1: .*not also in "event"/],
    [[{ ...recode, nonEvent: [" "] }], /^steps\.0\.nonEvent\.0: .*blank/],
    [[{ ...recode, column: "evnet" }], /^steps\.0\.column: .*The nearest are "event"/],
    [[recode, recode], /^steps\.1\.step: Must not define the outcome again/],
    [[window, recode], /^steps\.0\.step: Must come after a recode/],
    [
      [recode, window, { step: "intervals", time: "day", cuts: [] }],
      /^steps\.2\.step: Must be the only window/,
    ],
    [[recode, { ...window, cutoff: -1 }], /^steps\.1\.cutoff: Must be a positive number; got -1/],
    [[recode, { step: "intervals", time: "day", cuts: [2, 2] }], /^steps\.1\.cuts\.1: Must be above/],
    [[recode, { step: "intervals", time: "day", cuts: [2], cutoff: 2 }], /^steps\.1\.cuts\.0: Must be below/],
    [restrict({}), /^steps\.0: .*exactly one of/],
    [restrict({ in: [1], min: 0 }), /^steps\.0: .*exactly one of/],
    [restrict({ min: 75, max: 18 }), /^steps\.0\.max: /],
    [restrict({ min: 18, below: 18 }), /^steps\.0\.below: /],
    [restrict({ min: 18, above: 18 }), /^steps\.0: .*at most one of/],
    [restrict({ min: "2020-02-30" }), /^steps\.0\.min: .*YYYY-MM-DD/],
    [restrict({ min: "2020-02-03" }), /^steps\.0\.column: Must be a column of dates; "age" holds numbers/],
    [[{ step: "convert", column: "age", multiply: 2, as: "AGE" }], /^steps\.0\.as: Must be a new column/],
  ])("%j", (steps, message) => expect(refusalOf(() => run(sheet, steps))).toMatch(message));

  test("an unknown participant column", () => {
    expect(refusalOf(() => run(sheet, [recode], "idd"))).toMatch(/^participant: .*nearest are "id"/);
  });
});

test("codes match after trimming, in any case or accent form, and as numbers, but long ones digit for digit", () => {
  const codes = [
    ["event"],
    ["YES"],
    ["01"],
    ["1e0"],
    ["Ru\u0308ck"],
    ["no"],
    ["12345678901234567890"],
    ["12345678901234567891"],
  ];
  const steps = [
    {
      ...recode,
      event: [" yes ", 1, "rück", "12345678901234567890"],
      nonEvent: ["No", "12345678901234567891"],
    },
  ];
  expect(run(codes, steps).summary).toEqual({ events: 5, n: 7 });
});

test("a problem names its step, column, values, rows and lines", () => {
  const { problems, flow } = run([["event"], [1], [9], [0], [8], [9]], [recode]);
  expect(problems).toMatchObject([{ code: "unclassifiedCode", rows: [1, 3, 4], lines: [3, 5, 6] }]);
  const values = [
    { value: 9, count: 2 },
    { value: 8, count: 1 },
  ];
  expect(problems[0].causes).toMatchObject([{ step: 0, column: "event", values }]);
  expect(flow[0].codes).toMatchObject([{ column: "event", distinct: 4 }]);
});

test("excluding those lost early says that it inflates the risk, before and after it is chosen", () => {
  const steps = [recode, { ...window, unit: "days", reason: "Primary endpoint" }];
  const [way] = run(sheet, steps).problems[0].causes[0].waysOut;
  expect(way.caution).toContain("inflates the risk");
  const edited = applyEdit(steps, way.edit, "Moved away");
  expect(edited[1].reason).toBe("Primary endpoint\nMoved away");
  expect(choicesOf(edited[1])).toEqual([{ code: "followUpTooShort", choice: "exclude" }]);
  expect(stepInWords(edited[1])).toBe(
    "Count events where day is at most 30 days. Exclude rows with follow-up that ends before the cutoff.",
  );
  const result = run(sheet, edited, "id");
  expect(result).toMatchObject({ summary: { events: 1, n: 3 }, cutoff: 30, timeUnit: "days" });
  expect(result).toMatchObject({ participants: ["A", "C", "D"], retainedRows: [0, 2, 3] });
  expect(result.warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining("inflates the risk"),
  ]);
});

test("every choice that touches a row leaves a warning, as does a code that no row has", () => {
  const ages = [
    ["id", "event", "age"],
    ["a", null, 50],
    ["b", 0, null],
    ["c", null, 99],
    ["d", 1, 50],
  ];
  const steps = [
    { ...recode, whenMissing: "event" },
    { step: "restrict", column: "age", in: [50, 51], whenUnknown: "exclude" },
  ];
  expect(run(ages, steps, "id").warnings).toMatchObject([
    { code: "missingOutcome", message: expect.stringContaining("In 1 row") },
    { code: "incompleteEligibility" },
    { code: "absentCode", message: expect.stringContaining("51") },
  ]);
});

test("identifiers ignore case and leading zeros, and a blank one is a problem", () => {
  const ids = [
    ["id", "event"],
    ["007", 1],
    ["7", 0],
    ["1.1", 0],
    ["1.10", 0],
    ["x", 0],
    ["X", 1],
    ["", 1],
  ];
  expect(problemRows(run(ids, [recode], "id"))).toEqual({
    duplicateParticipant: [0, 1, 4, 5],
    missingParticipant: [6],
  });
});

test("steps without an outcome, or that leave nothing, pause and still give the flow", () => {
  const nobody = { step: "restrict", column: "id", in: [] };
  expect(run(sheet, [nobody])).toMatchObject({
    problems: [{ code: "noOutcome" }],
    flow: [{ before: 4, after: 0 }],
  });
  expect(problemRows(run(sheet, [nobody, recode]))).toEqual({ nothingToSummarize: [] });
  const constant = run([["x"], [0.1], [0.1], [0.1]], [{ step: "continuous", column: "x" }]);
  expect(constant.problems[0].causes[0].message).toContain("no standard deviation");
});

test("a restriction warns when it removes a near miss, or a word among numeric codes", () => {
  const arms = [
    ["arm", "stage", "event"],
    ["Placebo", "1", 1],
    ["Ｐｌａｃｅｂｏ", "2", 0],
    ["Placebo.", "1", 0],
    ["Drug", "1", 0],
    ["Placebo", "unknown", 0],
    ["Placebo", "3", 0],
  ];
  const steps = [
    { step: "restrict", column: "arm", in: ["placebo"] },
    { step: "restrict", column: "stage", in: [1, 2] },
    recode,
  ];
  const { summary, warnings } = run(arms, steps);
  expect(summary).toEqual({ events: 1, n: 2 });
  expect(warnings.filter(({ code }) => code === "doubtfulCode").map(({ message }) => message)).toEqual([
    expect.stringContaining("arm is “Placebo.” are removed"),
    expect.stringContaining("stage is “unknown” are removed"),
  ]);
});
