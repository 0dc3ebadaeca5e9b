import { expect, test } from "vitest";
import { isRoutine } from "./routine";

const MEASURE = { endpoint: "binary", contrast: "difference", better: "lower", unit: "" } as const;
const matches = { verdict: "matches" };
const findings = { endpoint: matches, coding: matches, followUp: matches, eligibility: matches };

test.each([
  [true, { decision: "borrow", findings }],
  [false, { decision: "restrict", findings }],
  [false, { decision: "borrow", findings: { ...findings, coding: { verdict: "differs" } } }],
  [false, { decision: "borrow", findings: { endpoint: matches } }],
  [false, null],
])(
  "a study is routine only if it is borrowed whole and every check matches: %#",
  (expected, harmonization) => {
    expect(isRoutine({ harmonization }, MEASURE)).toBe(expected);
  },
);
