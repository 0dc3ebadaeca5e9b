import type { ChangeGroup, ChangeKind, Inputs } from "../types";
import { currentChanges, sourceChanges } from "./data";
import type { Sentences } from "./facts";
import { harmonizationChanges } from "./harmonization";
import { priorChanges } from "./prior";
import { ruleChanges } from "./rule";

export const CHANGE_LABELS: Record<ChangeKind, string> = {
  current: "Current data",
  sources: "Sources",
  harmonization: "Harmonization",
  prior: "Prior",
  rule: "Rule",
};

const DESCRIBERS: [ChangeKind, (a: Inputs, b: Inputs) => Sentences][] = [
  ["current", currentChanges],
  ["sources", sourceChanges],
  ["harmonization", harmonizationChanges],
  ["prior", priorChanges],
  ["rule", ruleChanges],
];

/** What changed from `a` to `b` and what stayed fixed, for each kind of input. */
export const describeChanges = (a: Inputs, b: Inputs): ChangeGroup[] =>
  DESCRIBERS.map(([kind, describe]) => ({ kind, label: CHANGE_LABELS[kind], ...describe(a, b) }));
