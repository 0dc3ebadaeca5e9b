import type { Arm, EndpointKind } from "@priorwork/stats/schema";
import { ARM_FIELDS, type FieldProblem, type HarmonizationDecision } from "../plan";
import {
  type Check,
  type Checked,
  checkFigures,
  checksFor,
  type HarmonizationInput,
  verdictsFor,
} from "../records";
import { blockingFindings, type Findings } from "./findings";
import { unreconciled } from "./reconcile";

export type Step =
  | { step: "publishedBreakdown"; checks: Check[]; before: Arm | null; after: Arm }
  | { step: "reverseCoding"; before: Arm; after: Arm };

export type Harmonization = {
  /** As entered. */
  figures: Arm | null;
  overallFigures: Arm | null;
  findings: Findings;
  exclusiveAndExhaustive: boolean;
  steps: Step[];
  /** After the steps: what a model would receive. */
  harmonizedFigures: Arm | null;
  decision: HarmonizationDecision | null;
  reason: string;
};

type Entry = Omit<HarmonizationInput, "targetId">;

function stepsFrom(figures: Arm, overall: Arm | null, findings: Findings, breakdowns: Check[]): Step[] {
  const steps: Step[] = [];
  if (breakdowns.length > 0) {
    steps.push({ step: "publishedBreakdown", checks: breakdowns, before: overall, after: figures });
  }
  if (findings.coding?.verdict === "reversed" && "events" in figures && "n" in figures) {
    const after = { events: figures.n - figures.events, n: figures.n };
    steps.push({ step: "reverseCoding", before: figures, after });
  }
  return steps;
}

function* borrowingProblems(endpoint: EndpointKind, entry: Entry, blank: boolean): Generator<FieldProblem> {
  if (blank) {
    for (const name of ARM_FIELDS[endpoint].figures) {
      yield { field: `figures.${name}`, message: "Enter this figure to borrow from the study." };
    }
  }
  yield* blockingFindings(endpoint, entry.findings, entry.decision);
  if (entry.findings.coding?.verdict === "reversed" && !entry.exclusiveAndExhaustive) {
    yield {
      field: "exclusiveAndExhaustive",
      message:
        "The coding can be reversed only if every participant is in exactly one of the two categories. " +
        "Otherwise missing outcomes would be counted as events.",
    };
  }
}

/** Applies every rule for a source that has only summary figures. Undecided and excluded ones may be incomplete. */
export function harmonizeSummary(endpoint: EndpointKind, entry: Entry): Checked<Harmonization> {
  const { decision, reason } = entry;
  const findings: Findings = {};
  const problems: FieldProblem[] = [];
  for (const check of checksFor(endpoint)) {
    const finding = entry.findings[check];
    if (finding?.verdict || finding?.evidence) findings[check] = finding;
    if (finding?.verdict && !verdictsFor(check, endpoint).includes(finding.verdict)) {
      problems.push({
        field: `findings.${check}.verdict`,
        message: "This finding does not apply to this check.",
      });
    }
  }

  const breakdowns = checksFor(endpoint).filter((check) => findings[check]?.verdict === "breakdown");
  const figures = checkFigures("figures", endpoint, "historical", entry.figures);
  const overall = checkFigures(
    "overallFigures",
    endpoint,
    "historical",
    breakdowns.length > 0 ? entry.overallFigures : {},
  );
  problems.push(...(figures.problems ?? []), ...(overall.problems ?? []));
  if (figures.value && overall.value) {
    problems.push(...unreconciled(figures.value, overall.value, breakdowns));
  }

  if (decision && decision !== "doNotBorrow") {
    problems.push(...borrowingProblems(endpoint, entry, figures.value === null));
  }
  if (decision && !reason) problems.push({ field: "reason", message: "Give the reason for this decision." });
  if (figures.problems || overall.problems || problems.length > 0) return { problems };

  const steps = figures.value ? stepsFrom(figures.value, overall.value, findings, breakdowns) : [];
  return {
    value: {
      figures: figures.value,
      overallFigures: overall.value,
      findings,
      exclusiveAndExhaustive: entry.exclusiveAndExhaustive && findings.coding?.verdict === "reversed",
      steps,
      harmonizedFigures: steps.at(-1)?.after ?? figures.value,
      decision,
      reason,
    },
  };
}
