import type { BaselineSummary } from "@priorwork/data/steps";
import type { Arm } from "@priorwork/stats/schema";
import { ARM_FIELDS, type FieldProblem, type HarmonizationDecision } from "../plan";
import {
  type Check,
  type Checked,
  checkFigures,
  checksFor,
  type HarmonizationInput,
  type PocockChecklist,
  type TargetDefinition,
  timelineOf,
  toBaseline,
  verdictsFor,
} from "../records";
import type { Derivation } from "./evaluation";
import { blockingFindings, differenceAdvice, type Findings, recordedFindings, unexplained } from "./findings";
import { unreconciled } from "./reconcile";
import { statedFollowUpProblems } from "./timelines";
import { statedWindowProblems } from "./windows";

export type Step =
  | { step: "publishedBreakdown"; checks: Check[]; before: Arm | null; after: Arm }
  | { step: "reverseCoding"; before: Arm; after: Arm };

export type Harmonization = {
  /** As entered, or as the file records them before any step. */
  figures: Arm | null;
  overallFigures: Arm | null;
  window: string;
  findings: Findings;
  exclusiveAndExhaustive: boolean;
  steps: Step[];
  /** After the steps: what a model would receive. */
  harmonizedFigures: Arm | null;
  decision: HarmonizationDecision | null;
  reason: string;
  pocock?: PocockChecklist;
  baseline?: BaselineSummary[];
  /** Only where the figures come from files. */
  records?: Derivation;
};

type SummaryTarget = Pick<TargetDefinition, "endpoint" | "cutoff" | "unit">;
type Entry = Omit<HarmonizationInput, "targetId" | "baseRevision">;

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

function* borrowingProblems(
  target: SummaryTarget,
  entry: Entry,
  figures: Arm | null | undefined,
): Generator<FieldProblem> {
  const { endpoint, cutoff } = target;
  if (figures === null) {
    // One interval needs no cut point.
    for (const name of ARM_FIELDS[endpoint].figures.filter((figure) => figure !== "cuts")) {
      yield { field: `figures.${name}`, message: "Enter this figure to borrow from the study." };
    }
  }
  const timeline = timelineOf(target);
  yield* timeline
    ? statedFollowUpProblems(entry.window, figures, timeline)
    : statedWindowProblems(entry.window, cutoff, differenceAdvice("followUp", endpoint));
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
export function harmonizeSummary(target: SummaryTarget, entry: Entry): Checked<Harmonization> {
  const { endpoint } = target;
  const { decision, reason, window, pocock } = entry;
  const { findings, problems } = recordedFindings(endpoint, entry.findings, (check) =>
    verdictsFor(check, endpoint),
  );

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
    problems.push(...borrowingProblems(target, entry, figures.value));
  }
  problems.push(...unexplained(entry));
  if (figures.problems || overall.problems || problems.length > 0) return { problems };

  const steps = figures.value ? stepsFrom(figures.value, overall.value, findings, breakdowns) : [];
  return {
    value: {
      figures: figures.value,
      overallFigures: overall.value,
      window,
      findings,
      exclusiveAndExhaustive: entry.exclusiveAndExhaustive && findings.coding?.verdict === "reversed",
      steps,
      harmonizedFigures: steps.at(-1)?.after ?? figures.value,
      decision,
      reason,
      pocock,
      baseline: entry.baseline && toBaseline(entry.baseline),
    },
  };
}
