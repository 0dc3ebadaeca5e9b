import type { EndpointKind } from "@priorwork/stats/schema";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CHECKS, DECISIONS, harmonizationInput, VERDICTS } from "../records";
import { harmonizeSummary, registryKey, sharpRateChange, sharpRateChanges } from ".";

const finding = (verdict: string | null, evidence = "Table 2") => ({ verdict, evidence });
const FOUR = { endpoint: "matches", coding: "matches", followUp: "matches", eligibility: "matches" };

function harmonize(verdicts: object, entry: object = {}, endpoint: EndpointKind = "binary") {
  const findings = Object.fromEntries(
    Object.entries({ ...FOUR, ...verdicts }).map(([check, verdict]) => [check, finding(verdict)]),
  );
  const complete = {
    targetId: "target",
    figures: { events: 24, n: 120 },
    window: "Day 30",
    findings,
    decision: "borrow",
    reason: "Alike",
  };
  return harmonizeSummary(
    { endpoint, cutoff: "Day 30" },
    harmonizationInput.parse({ ...complete, ...entry }),
  );
}
const refused = (...given: Parameters<typeof harmonize>) =>
  harmonize(...given).problems?.map(({ field }) => field) ?? [];

test("borrowing needs figures, every finding with its evidence, and a reason", () => {
  expect(refused({})).toEqual([]);
  expect(refused({}, { figures: { events: "", n: " " }, reason: " " })).toEqual([
    "figures.events",
    "figures.n",
    "reason",
  ]);
  expect(
    refused(
      {},
      { findings: { endpoint: finding("matches", ""), coding: finding(null), followUp: finding("matches") } },
    ),
  ).toEqual([
    "findings.endpoint.evidence",
    "findings.coding.verdict",
    "findings.eligibility.verdict",
    "findings.eligibility.evidence",
  ]);
});

test("an undecided or excluded source may be incomplete, but its figures must be possible", () => {
  expect(refused({}, { figures: {}, findings: {}, decision: null, reason: "" })).toEqual([]);
  expect(refused({ followUp: "differs" }, { figures: {}, decision: "doNotBorrow" })).toEqual([]);
  expect(refused({}, { decision: "doNotBorrow", reason: "" })).toEqual(["reason"]);
  expect(refused({}, { figures: { events: 121, n: 120 }, decision: null })).toEqual(["figures.events"]);
});

test("a treatment effect needs three more findings", () => {
  const figures = { estimate: "−0,3", se: 0.1 };
  const more = { comparator: "matches", analysisConventions: "matches", trialConduct: "matches" };
  expect(refused({}, { figures }, "effect")).toHaveLength(6);
  expect(harmonize(more, { figures }, "effect").value.harmonizedFigures).toEqual({ estimate: -0.3, se: 0.1 });
  expect(
    refused({ ...more, comparator: "differs" }, { figures, decision: "modelDifference" }, "effect"),
  ).toEqual(["findings.comparator.verdict"]);
});

test("whatever the decision, only a modelled difference in population gets through", () => {
  const verdict = fc.oneof(
    { arbitrary: fc.constant("matches"), weight: 4 },
    { arbitrary: fc.constantFrom(null, ...VERDICTS), weight: 1 },
  );
  const verdicts = fc.record(Object.fromEntries(CHECKS.map((check) => [check, verdict])));
  let borrowed = 0;
  const property = fc.property(verdicts, fc.constantFrom(...DECISIONS), (given, decision) => {
    if (
      decision === "doNotBorrow" ||
      harmonize(given, { decision, figures: { estimate: 1, se: 1 } }, "effect").problems
    )
      return;
    borrowed += 1;
    const open = CHECKS.filter((check) => given[check] !== "matches" && given[check] !== "breakdown");
    const isExtrapolation = decision === "modelDifference" && given.eligibility === "differs";
    expect(open).toEqual(isExtrapolation ? ["eligibility"] : []);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(borrowed).toBeGreaterThan(100);
  expect(refused({ eligibility: "differs" }, { decision: "modelDifference" })).toEqual([]);
});

describe("reversing the coding", () => {
  const figures = { events: 96, n: 120 };

  test("needs the categories to be exclusive and exhaustive, and points out the change of rate", () => {
    expect(refused({ coding: "reversed" }, { figures })).toEqual(["exclusiveAndExhaustive"]);
    const { value } = harmonize({ coding: "reversed" }, { figures, exclusiveAndExhaustive: true });
    expect(value.harmonizedFigures).toEqual({ events: 24, n: 120 });
    expect(sharpRateChange(value.steps[0])).toContain("from 0.800 to 0.200");
  });

  test("exists only for a binary outcome", () => {
    const entry = { figures: { events: 9, exposure: 40 }, exclusiveAndExhaustive: true };
    expect(refused({ coding: "reversed" }, entry, "count")).toEqual(["findings.coding.verdict"]);
  });
});

describe("a summary", () => {
  const subset = (events: number, n: number) =>
    refused(
      { eligibility: "breakdown" },
      { decision: "restrict", figures: { events, n }, overallFigures: { events: 23, n: 100 } },
    );

  test("cannot be re-windowed or restricted, and the message says what can be done", () => {
    expect(harmonize({ followUp: "differs" }).problems[0].message).toMatch(
      /re-windowed.*published breakdown/,
    );
    expect(refused({ eligibility: "differs" }, { decision: "restrict" })).toEqual([
      "findings.eligibility.verdict",
      "decision",
    ]);
  });

  test("of a published subset must fit within the whole study", () => {
    expect(subset(9, 60)).toEqual([]);
    expect(subset(24, 60)).toEqual(["figures.events"]);
    expect(subset(9, 101)).toEqual(["figures.n"]);
    expect(subset(23, 100)).toEqual(["figures.n"]);
    expect(subset(9, 90)).toEqual(["figures.events"]);
  });

  test("state their window, and another than the target's is refused whatever the findings say", () => {
    for (const window of ["", "Day 90", "1 month", "30", "at discharge"]) {
      for (const decision of ["borrow", "modelDifference"])
        expect(refused({}, { window, decision })).toEqual(["window"]);
    }
    expect(refused({}, { window: "720 hours" })).toEqual([]);
    expect(refused({}, { window: "Day 90", decision: "doNotBorrow" })).toEqual([]);
  });

  test("of an earlier day may have more participants without the event", () => {
    const entry = { figures: { events: 17, n: 100 }, overallFigures: { events: 28, n: 100 } };
    expect(refused({ followUp: "breakdown" }, entry)).toEqual([]);
  });
});

test("spellings of one registry number agree, and a remark is no number", () => {
  const spellings = [
    "NCT00000001",
    " nct 0000-0001",
    "ＮＣＴ00000001",
    "https://clinicaltrials.gov/study/NCT00000001?tab=results",
  ];
  expect(new Set(spellings.map(registryKey))).toEqual(new Set(["NCT00000001"]));
  expect(registryKey("EudraCT 2015-000001-11")).toBe(registryKey("2015-000001-11"));
  expect(registryKey("ISRCTN00000001")).not.toBe(registryKey("NCT00000001"));
  expect(registryKey("Not registered")).toBe("");
});

test("a step that moves a mean by half a standard deviation is pointed out, and a risk is never set against a rate", () => {
  const moving = (mean: number) => ({
    outcomeBefore: { mean: 10, sd: 4, n: 50 },
    outcomeAfter: { mean, sd: 1, n: 30 },
  });
  const toRate = { outcomeBefore: { events: 5, n: 50 }, outcomeAfter: { events: [5], exposure: [9000] } };
  expect(sharpRateChanges([moving(11.9), moving(8), toRate]).map(({ step }) => step)).toEqual([1]);
});
