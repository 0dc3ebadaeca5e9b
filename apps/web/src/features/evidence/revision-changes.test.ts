import type { Derivation, Harmonization } from "@priorwork/domain/harmonization";
import { expect, test } from "vitest";
import { changesInWords } from "./revision-changes";

const first: Harmonization & { targetHash: string } = {
  targetHash: "a",
  figures: { events: 24, n: 120 },
  overallFigures: null,
  harmonizedFigures: { events: 24, n: 120 },
  window: "",
  findings: { coding: { verdict: "unclear", evidence: "Table 2" } },
  exclusiveAndExhaustive: false,
  steps: [],
  decision: null,
  reason: "",
};

test("names each change, and nothing that stayed", () => {
  expect(changesInWords(first, first)).toEqual([]);
  expect(
    changesInWords(first, {
      ...first,
      targetHash: "b",
      harmonizedFigures: { events: 26, n: 120 },
      window: "Day 30",
      findings: { coding: { verdict: "matches", evidence: "Erratum" } },
      pocock: { evaluation: { answer: "notMet", note: "" } },
      decision: "borrow",
      reason: "Comparable.",
    }),
  ).toEqual([
    "Made for a changed target.",
    "Decision: Undecided → Harmonize and borrow.",
    "Harmonized figures: 24/120 → 26/120.",
    "Assessed at: Day 30.",
    "Coding: unclear → matches.",
    "Same evaluation: not met.",
    "Edited the reason and the evidence on coding.",
  ]);
});

const withSteps = (...steps: Derivation["steps"]) => ({
  ...first,
  records: {
    status: "ready",
    files: [],
    participant: null,
    participants: null,
    steps,
    flow: [],
    problems: [],
    warnings: [],
    statements: { window: "", published: null, discrepancy: "", whyNoParticipant: "", distinctFrom: {} },
  } satisfies Derivation,
});

test("tells steps that were added, removed or only reordered", () => {
  const adults = { step: "restrict" as const, column: "AGE", min: 18 };
  const women = { step: "restrict" as const, column: "SEX", in: ["F"] };
  expect(changesInWords(withSteps(adults), withSteps(women))).toEqual([
    expect.stringMatching(/^Step removed: .*AGE/),
    expect.stringMatching(/^Step added: .*SEX/),
  ]);
  expect(changesInWords(withSteps(adults, women), withSteps(women, adults))).toEqual([
    "The steps were reordered.",
  ]);
});
