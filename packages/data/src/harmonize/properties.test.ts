import fc from "fast-check";
import { expect, test } from "vitest";
import { tableFromRows } from "../table";
import { applyEdit, harmonize, stepInWords } from ".";
import { ExactSum } from "./exact-sum";
import { problemRows } from "./testing";

const SEEDED = { seed: 3, numRuns: 400 };
const COLUMNS = ["id", "age", "site", "arm", "status", "day", "death", "deathDay", "base", "score", "falls"];

const mostly = (usual, ...odd) => fc.oneof({ arbitrary: usual, weight: 14 }, fc.constantFrom(...odd));
const maybe = (...choices) => fc.constantFrom(undefined, ...choices);
const day = mostly(fc.constantFrom(0, 0.1, 10, 29.7, 30, 30.3, 60, 90), null, -1);
const measure = mostly(
  fc.integer({ min: -1e6, max: 1e9 }).map((value) => value / 7),
  null,
);

const person = fc.record({
  id: fc.integer({ min: 1, max: 400 }),
  age: mostly(fc.constantFrom(17, 18, 40, 60, 75, 76), null, "90+"),
  site: mostly(fc.constantFrom("a", "A", "b", "c"), null),
  arm: mostly(fc.constantFrom("P", "T"), "X", "Y", null),
  status: mostly(fc.constantFrom(0, 1), 9, 7, null),
  day,
  death: mostly(fc.constantFrom(0, 1), null),
  deathDay: day,
  base: measure,
  score: measure,
  falls: mostly(fc.nat(4), null, 0.5),
});
const people = fc.array(person, { maxLength: 24, size: "max" });

const restrictions = fc.tuple(maybe("exclude", "keep"), maybe("exclude", "keep")).chain(([age, site]) =>
  fc.shuffledSubarray([
    { step: "restrict", column: "age", min: 18, max: 75, whenUnknown: age },
    { step: "restrict", column: "site", in: ["A", "b"], whenUnknown: site },
  ]),
);

const choices = fc.record({
  whenMissing: maybe("exclude", "event", "nonEvent"),
  whenUnobserved: maybe("exclude", "event", "nonEvent"),
  whenTimeMissing: maybe("exclude", "asRecorded"),
  whenImpossible: maybe("exclude"),
});
const coding = (column) => ({ column, event: [1], nonEvent: [0], missing: [9] });
const windowed = ({ whenMissing, ...rest }) => [
  { step: "recode", ...coding("status"), whenMissing },
  { step: "window", time: "day", cutoff: 30, ...rest },
];

const outcomeSteps = fc.tuple(choices, fc.constantFrom("any", "all")).chain(([chosen, rule]) => {
  const { whenImpossible } = chosen;
  const whenMissing = chosen.whenMissing && "exclude";
  const components = [
    { ...coding("status"), time: "day" },
    { ...coding("death"), time: "deathDay" },
  ];
  const change = { step: "change", column: "score", baseline: "base", as: "gain" };
  return fc.constantFrom(
    windowed(chosen),
    [
      { step: "composite", rule, components, timeAs: "t", whenMissing, whenImpossible },
      { ...windowed(chosen)[1], time: "t" },
    ],
    [windowed(chosen)[0], { step: "intervals", time: "day", cuts: [10, 30], whenImpossible }],
    [change, { step: "continuous", column: "gain", whenMissing }],
    [change, { step: "threshold", column: "gain", above: 0, whenMissing: chosen.whenMissing }],
    [{ step: "count", events: "falls", exposure: "day", whenMissing, whenImpossible }],
  );
});
const split = { step: "split", column: "arm", control: ["P"], treatment: ["T"], other: ["X"] };
const otherSteps = fc.tuple(outcomeSteps, fc.subarray([split])).map((parts) => parts.flat());

const run = (rows, steps) =>
  harmonize(
    {
      table: tableFromRows(
        COLUMNS,
        rows.map((row) => COLUMNS.map((name) => row[name])),
      ),
    },
    { participant: "id", steps },
  );
const sum = (values) => values.reduce((total, value) => total + value, 0);

test("counts always reconcile", () => {
  const property = fc.property(people, restrictions, otherSteps, (rows, first, others) => {
    const result = run(rows, [...first.slice(1), ...others, ...first.slice(0, 1)]);
    let remaining = rows.length;
    for (const { before, after, removed, codes } of result.flow) {
      expect([before, before - after]).toEqual([remaining, sum(removed.map(({ count }) => count))]);
      for (const { values } of codes) expect(sum(values.map(({ count }) => count))).toBe(before);
      remaining = after;
    }
    expect(result.retainedRows).toHaveLength(remaining);
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    if (result.status === "paused") return;
    expect(result.participants).toHaveLength(remaining);
    const arms = result.summary.control ? Object.values(result.summary) : [result.summary];
    if (!("n" in arms[0])) return;
    expect(sum(arms.map(({ n }) => n))).toBe(remaining);
  });
  fc.assert(property, SEEDED);
});

test("row order never changes a bit of the result", () => {
  const twoOrders = people.chain((rows) =>
    fc.tuple(fc.constant(rows), fc.shuffledSubarray(rows, { minLength: rows.length })),
  );
  const withoutPlaces = (rows, steps) =>
    JSON.stringify(run(rows, steps), (key, value) => {
      if (key === "rows" || key === "retainedRows")
        return value.map((row) => JSON.stringify(rows[row])).sort();
      if (key === "participants") return value.toSorted();
      return key === "lines" ? value.length : value;
    });
  const property = fc.property(twoOrders, restrictions, otherSteps, ([rows, shuffled], first, others) => {
    expect(withoutPlaces(shuffled, [...first, ...others])).toBe(withoutPlaces(rows, [...first, ...others]));
  });
  fc.assert(property, SEEDED);
});

test("the place of a restriction never matters", () => {
  const property = fc.property(people, restrictions, otherSteps, fc.nat(), (rows, first, others, seed) => {
    const moved = first.reduce(
      (steps, step, index) => steps.toSpliced((seed >> (4 * index)) % (steps.length + 1), 0, step),
      others,
    );
    const essence = (result) => [result.summary, problemRows(result), result.retainedRows];
    expect(essence(run(rows, moved))).toEqual(essence(run(rows, [...first, ...others])));
  });
  fc.assert(property, SEEDED);
});

/** One person's fate under the restrictions, a recode and a 30-day window, with no shared code. */
function fateOf({ age, site, status, day: time }, rules, chosen) {
  const problems = [];
  for (const { column, whenUnknown } of rules) {
    const isUnknown = column === "age" ? typeof age !== "number" : site === null;
    const meets = column === "age" ? age >= 18 && age <= 75 : site !== "c";
    if (isUnknown ? whenUnknown === "exclude" : !meets) return { problems: [], outcome: "exclude" };
    if (isUnknown && !whenUnknown) problems.push("incompleteEligibility");
  }
  const settle = (code, choice) => {
    if (!choice) problems.push(code);
    return choice;
  };
  let outcome = { 0: "nonEvent", 1: "event" }[status];
  if (status === 7) settle("unclassifiedCode");
  if (status === 9 || status === null) outcome = settle("missingOutcome", chosen.whenMissing);
  if (outcome === "exclude") return { problems, outcome };
  if (time < 0) outcome = settle("impossibleValue", chosen.whenImpossible);
  else if (outcome && time === null) {
    const choice = settle("missingTime", chosen.whenTimeMissing);
    if (choice !== "asRecorded") outcome = choice;
  } else if (outcome === "event" && time > 30) outcome = "nonEvent";
  else if (outcome === "nonEvent" && time < 30) outcome = settle("followUpTooShort", chosen.whenUnobserved);
  return { problems, outcome };
}

test("a windowed outcome agrees with a row-by-row oracle", () => {
  const seen = { ready: 0, paused: 0 };
  const property = fc.property(people, restrictions, choices, (rows, rules, chosen) => {
    const fates = rows.map((row) => ({ id: row.id, ...fateOf(row, rules, chosen) }));
    const kept = fates.filter(({ outcome }) => outcome !== "exclude");
    const expected = {};
    fates.forEach((fate, row) => {
      const isRepeat = kept.includes(fate) && kept.some((other) => other !== fate && other.id === fate.id);
      for (const code of new Set([...fate.problems, ...(isRepeat ? ["duplicateParticipant"] : [])])) {
        (expected[code] ??= []).push(row);
      }
    });
    if (kept.length === 0 && Object.keys(expected).length === 0) expected.nothingToSummarize = [];
    const figures = { events: kept.filter(({ outcome }) => outcome === "event").length, n: kept.length };

    const result = run(rows, [...rules, ...windowed(chosen)]);
    expect(problemRows(result)).toEqual(expected);
    expect(result.summary).toEqual(Object.keys(expected).length === 0 ? figures : null);
    seen[result.status]++;
  });
  fc.assert(property, { ...SEEDED, numRuns: 1500 });
  expect(Math.min(seen.ready, seen.paused)).toBeGreaterThan(200);
});

test("intervals, means and counts agree with naive sums", () => {
  const complete = person.filter(
    (row) => Object.values(row).every((cell) => cell !== null) && row.day > 0 && row.falls !== 0.5,
  );
  const cohort = fc.uniqueArray(complete, { minLength: 2, selector: ({ id }) => id });
  const near = (value) =>
    expect.toSatisfy((found) => Math.abs(found - value) <= 1e-11 * Math.abs(value) + 1e-5);
  const property = fc.property(cohort, fc.constantFrom(undefined, 60), (rows, cutoff) => {
    const spans = [
      [0, 10],
      [10, 30],
      [30, cutoff ?? Infinity],
    ];
    const timed = [
      { step: "recode", ...coding("death") },
      { step: "intervals", time: "day", cuts: [10, 30], cutoff },
    ];
    expect(run(rows, timed).summary).toEqual({
      cuts: [10, 30],
      events: spans.map(
        ([from, to]) => rows.filter((row) => row.death && row.day > from && row.day <= to).length,
      ),
      exposure: spans.map(([from, to]) =>
        near(sum(rows.map((row) => Math.max(0, Math.min(row.day, to) - from)))),
      ),
    });
    expect(run(rows, [{ step: "count", events: "falls", exposure: "day" }]).summary).toEqual({
      events: sum(rows.map((row) => row.falls)),
      exposure: near(sum(rows.map((row) => row.day))),
    });
    const gains = rows.map((row) => row.score - row.base);
    const mean = sum(gains) / rows.length;
    const sd = Math.sqrt(sum(gains.map((gain) => (gain - mean) ** 2)) / (rows.length - 1));
    const measured = [
      { step: "change", column: "score", baseline: "base", as: "gain" },
      { step: "continuous", column: "gain" },
    ];
    expect(run(rows, measured).flow[1].outcomeAfter).toEqual({
      mean: near(mean),
      sd: near(sd),
      n: rows.length,
    });
  });
  fc.assert(property, { ...SEEDED, numRuns: 150 });
});

test("taking ways out ends with no problem that an edit could settle", () => {
  const property = fc.property(people, restrictions, otherSteps, fc.nat(), (rows, first, others, pick) => {
    const editsFor = (steps) =>
      run(rows, steps).problems.flatMap(({ causes }) =>
        causes.flatMap(({ waysOut }) => waysOut.flatMap(({ edit }) => edit ?? [])),
      );
    let steps = [...first, ...others];
    for (let round = 0; round < 20; round++) {
      const edits = editsFor(steps);
      if (edits.length === 0) break;
      steps = applyEdit(steps, edits[pick % edits.length], "Checked");
    }
    expect(run(rows, steps).problems.filter(({ code }) => code !== "nothingToSummarize")).toEqual([]);
    for (const step of steps) expect(stepInWords(step)).not.toMatch(/undefined|NaN|object/);
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

test("a sum is the exact one, rounded once", () => {
  const term = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.constantFrom(0, 1, 52, 53, 54, 106, 107));
  const property = fc.property(fc.array(term), (terms) => {
    const total = new ExactSum();
    for (const [digit, power] of terms) total.add(digit * 2 ** power);
    expect(total.total()).toBe(
      Number(terms.reduce((exact, [digit, power]) => exact + (BigInt(digit) << BigInt(power)), 0n)),
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});
