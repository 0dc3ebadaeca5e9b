import { describe, expect, test } from "vitest";
import { harmonize } from "..";
import { problemRows, refusalOf, run, tableOf } from "../testing";

const recode = { step: "recode", column: "event", event: [1], nonEvent: [0] };

describe("join", () => {
  const subjects = [
    ["id", "age", "safe"],
    ["001", 50, "Y"],
    ["002", 60, "Y"],
    ["003", 70, "N"],
  ];
  const outcomes = [
    ["id", "param", "event"],
    [1, "OS", 1],
    [1, "PFS", 1],
    [2, "OS", 0],
    [2, "PFS", 1],
  ];
  const joined = (main, other, steps) =>
    harmonize({ table: tableOf(main), tables: { other: tableOf(other) } }, { participant: "id", steps });
  const join = { step: "join", table: "other", key: "id" };
  const survival = { ...join, where: [{ column: "param", in: ["OS"] }] };
  const safety = { step: "restrict", column: "safe", in: ["Y"] };

  test("several matches and none are problems, which no later choice hides", () => {
    const result = joined(subjects, outcomes, [join, { ...recode, whenMissing: "exclude" }]);
    expect(problemRows(result)).toEqual({ duplicateKey: [0, 1], unmatchedKey: [2] });
  });

  test("a subject without an outcome is excused by a restriction, or kept as missing", () => {
    expect(joined(subjects, outcomes, [survival, recode, safety]).summary).toEqual({ events: 1, n: 2 });
    expect(problemRows(joined(subjects, outcomes, [{ ...survival, whenUnmatched: "keep" }, recode]))).toEqual(
      { missingOutcome: [2] },
    );
  });

  test("a subject who is only in the joined table is a problem unless a restriction rules them out", () => {
    const steps = [join, { step: "restrict", column: "param", in: ["PFS"] }, recode];
    expect(joined(outcomes, subjects, steps).problems).toMatchObject([
      {
        code: "unusedKey",
        rows: [],
        causes: [{ table: "other", rows: [2], lines: [4], values: [{ value: "003" }] }],
      },
    ]);
    expect(joined(outcomes, subjects, [...steps, safety]).summary).toEqual({ events: 2, n: 2 });
  });

  test("blank keys match nothing", () => {
    const result = joined(
      [
        ["id", "x"],
        ["a", 1],
        ["", 1],
      ],
      [
        ["id", "event"],
        ["A", 1],
        ["", 1],
      ],
      [join, recode],
    );
    expect(Object.keys(problemRows(result))).toEqual(["unmatchedKey", "unusedKey", "missingParticipant"]);
  });

  test("clashing names and unknown tables are refused", () => {
    expect(refusalOf(() => joined(subjects, subjects, [join]))).toMatch(
      /^steps\.0\.columns: .*"age", "safe"/,
    );
    expect(refusalOf(() => joined(subjects, subjects, [{ ...join, table: "constructor" }]))).toMatch(
      /^steps\.0\.table: /,
    );
    const steps = [
      { ...join, prefix: "sl." },
      { step: "continuous", column: "sl.age" },
    ];
    expect(joined(subjects, subjects, steps).summary).toEqual({ mean: 60, sd: 10, n: 3 });
  });
});

describe("time", () => {
  const columns = [{ name: "start", type: "date" }, { name: "end", type: "dateTime" }, "seen", "event"];
  const duration = { step: "duration", start: "start", end: "end", otherwise: "seen", as: "day" };
  const window = { step: "window", time: "day", cutoff: 30 };
  const dated = [
    columns,
    ["2020-02-01", "2020-03-02T23:00:00", "2020-03", 1],
    ["2020-02-01", null, "2020-04-01", 0],
  ];

  test("counting the first day moves an event of the 30th day, in a leap year, past the cutoff", () => {
    const events = (countFirstDay) => run(dated, [{ ...duration, countFirstDay }, recode, window]);
    expect(events(false)).toMatchObject({ summary: { events: 1, n: 2 }, timeUnit: "days" });
    expect(events(true).summary).toEqual({ events: 0, n: 2 });
  });

  test("an end before its start and a partial date are impossible, and reported once", () => {
    const faulty = [
      columns,
      ["2020-02-01", "2020-01-31T12:00:00", "", 1],
      ["2020-02-01", null, "2020-04", 0],
      [null, null, "2020-04-01", 0],
    ];
    const result = run(faulty, [{ ...duration, countFirstDay: true }, recode, window]);
    expect(problemRows(result)).toEqual({ impossibleValue: [0, 1], missingTime: [2] });
  });

  test("dates can be restricted, but not taken for times", () => {
    expect(
      run(dated, [{ step: "restrict", column: "end", max: "2020-03-02", whenUnknown: "exclude" }, recode])
        .summary,
    ).toEqual({ events: 1, n: 1 });
    expect(refusalOf(() => run(dated, [recode, { ...window, time: "start" }]))).toContain(
      '"start" holds dates',
    );
  });

  test("a converted time meets the cutoff exactly, and its unit cannot be contradicted", () => {
    const years = [
      ["event", "years"],
      [1, 1.1],
      [0, 2],
    ];
    const steps = [{ step: "timeUnit", column: "years", from: "years", to: "months", as: "day" }, recode];
    expect(run(years, [...steps, { ...window, cutoff: 13.2 }])).toMatchObject({
      summary: { events: 1, n: 2 },
      timeUnit: "months",
    });
    expect(refusalOf(() => run(years, [...steps, { ...window, unit: "days" }]))).toMatch(
      /^steps\.2\.unit: Must be "months"/,
    );
  });

  test("intervals are closed on the right, and time zero falls in the first", () => {
    const times = [
      ["event", "day"],
      [1, 0],
      [1, 10],
      [1, 10.5],
      [0, 25],
    ];
    expect(run(times, [recode, { step: "intervals", time: "day", cuts: [10, 30] }]).summary).toEqual({
      cuts: [10, 30],
      events: [2, 1, 0],
      exposure: [30, 15.5, 0],
    });
  });
});

describe("composite", () => {
  const part = (column, time) => ({ column, event: [1], nonEvent: [0], time });

  test.each([
    ["any", [1, 1, 1, 1, 0, null, 1, null, null]],
    ["all", [1, 0, null, 0, 0, 0, null, 0, null]],
  ])("%s follows three-valued logic", (rule, table) => {
    const pairs = [1, 0, null].flatMap((a) => [1, 0, null].map((b) => [a, b]));
    const steps = [{ step: "composite", rule, components: [part("a"), part("b")] }];
    expect(pairs.map((pair) => run([["a", "b"], pair], steps).summary?.events ?? null)).toEqual(table);
  });

  const timed = (rule, row, last) =>
    run(
      [["a", "ta", "b", "tb"], row],
      [
        { step: "composite", rule, components: [part("a", "ta"), part("b", "tb")], timeAs: "t" },
        { ...last, time: "t" },
      ],
    );

  test.each([
    ["any", [1, 40, 1, 20], 1, 20],
    ["any", [0, 90, 1, 20], 1, 20],
    ["any", [0, 90, 0, 50], 0, 50],
    ["all", [1, 40, 1, 20], 1, 40],
    ["all", [0, 70, 1, 20], 0, 70],
  ])("the time of %s of %j", (rule, row, events, time) => {
    expect(timed(rule, row, { step: "intervals", cuts: [] }).summary).toEqual({
      cuts: [],
      events: [events],
      exposure: [time],
    });
  });

  test("a late event does not show that an unseen component had not happened by the cutoff", () => {
    const window = { step: "window", cutoff: 30 };
    expect(timed("any", [0, 45, 1, 60], window).summary).toEqual({ events: 0, n: 1 });
    expect(timed("any", [null, null, 1, 25], window).summary).toEqual({ events: 1, n: 1 });
    expect(problemRows(timed("any", [0, 20, 1, 60], window))).toEqual({ followUpTooShort: [0] });
    expect(problemRows(timed("any", [null, null, 1, 60], window))).toEqual({ followUpTooShort: [0] });
    expect(timed("any", [0, 20, 1, 60], { step: "intervals", cuts: [] }).warnings[0].code).toBe(
      "unseenComponent",
    );
  });

  test("a flag that is Y or blank needs saying so", () => {
    const flags = [
      ["a", "b"],
      [0, "Y"],
      [0, ""],
    ];
    const steps = (more) => [
      {
        step: "composite",
        rule: "any",
        components: [part("a"), { column: "b", event: ["Y"], nonEvent: [], ...more }],
      },
    ];
    expect(problemRows(run(flags, steps({})))).toEqual({ missingOutcome: [1] });
    expect(run(flags, steps({ missingMeans: "nonEvent" })).summary).toEqual({ events: 1, n: 2 });
  });
});

describe("measurements", () => {
  const change = { step: "change", column: "end", baseline: "base", as: "change" };

  test("a change that equals its threshold in decimals meets it", () => {
    const values = [
      ["base", "end"],
      [0.1, 0.3],
      [7.1, 7.3],
      [7.1, 7.29],
    ];
    expect(run(values, [change, { step: "threshold", column: "change", min: 0.2 }]).summary).toEqual({
      events: 2,
      n: 3,
    });
    expect(run(values, [change, { step: "threshold", column: "change", above: 0.2 }]).summary).toEqual({
      events: 0,
      n: 3,
    });
  });

  test("a percent change needs a positive baseline", () => {
    const steps = [
      { ...change, percent: true },
      { step: "threshold", column: "change", max: -30 },
    ];
    expect(
      run(
        [
          ["base", "end"],
          [1.1, 0.77],
          [10, 8],
        ],
        steps,
      ).summary,
    ).toEqual({ events: 1, n: 2 });
    expect(
      problemRows(
        run(
          [
            ["base", "end"],
            [0, 1],
          ],
          steps,
        ),
      ),
    ).toEqual({ impossibleValue: [0] });
  });

  test("a conversion gives its unit to the outcome, and a stray word is no number", () => {
    const convert = { step: "convert", column: "celsius", multiply: 1.8, add: 32, unit: "°F", as: "f" };
    const values = [["celsius"], [35], [40], [45], ["not done"], [999]];
    const steps = (missing) => [
      { ...convert, missing },
      { step: "continuous", column: "f", whenMissing: "exclude" },
    ];
    expect(problemRows(run(values, steps([999])))).toEqual({ impossibleValue: [3] });
    expect(run(values, steps([999, "Not done"]))).toMatchObject({
      summary: { mean: 104, sd: 9, n: 3 },
      unit: "°F",
    });
  });

  test("a large offset costs the standard deviation nothing", () => {
    expect(
      run([["x"], [1e12 + 1], [1e12 + 2], [1e12 + 3]], [{ step: "continuous", column: "x" }]).summary.sd,
    ).toBe(1);
  });
});

test("a count needs whole events, and exposure wherever there are any", () => {
  const counts = [
    ["falls", "years"],
    [2, 1.5],
    [0, 0],
    [1, 0],
    [0.5, 1],
    [-1, 1],
    [null, 1],
  ];
  const count = { step: "count", events: "falls", exposure: "years", unit: "years" };
  expect(problemRows(run(counts, [count]))).toEqual({ impossibleValue: [2, 3, 4], missingOutcome: [5] });
  expect(run(counts, [{ ...count, whenMissing: "exclude", whenImpossible: "exclude" }])).toMatchObject({
    summary: { events: 2, exposure: 1.5 },
    timeUnit: "years",
  });
});

test("a split summarizes each arm, and another arm's rows raise no problem", () => {
  const trial = [
    ["arm", "event"],
    ["P", 1],
    ["p", 0],
    ["High", 0],
    ["Low", 9],
  ];
  const split = { step: "split", column: "arm", control: ["P"], treatment: ["High"] };
  expect(problemRows(run(trial, [recode, split]))).toEqual({ unclassifiedCode: [3], unassignedArm: [3] });
  expect(run(trial, [recode, { ...split, other: ["Low"] }]).summary).toEqual({
    control: { events: 1, n: 2 },
    treatment: { events: 0, n: 1 },
  });
  const empty = run(trial, [recode, { ...split, treatment: [], other: ["Low", "High"] }]);
  expect(empty.problems[0].causes[0].message).toBe("No row is left in the treatment arm.");
});
