import type { EndpointKind } from "@priorwork/stats/schema";
import type { FieldProblem, HarmonizationDecision } from "../plan/types";
import { type Check, checksFor, type RecordsEntry, type Verdict } from "../records";

export type Findings = RecordsEntry["findings"];

const BREAKDOWN_OR_EXCLUDE = "Enter a published breakdown that matches the target, or do not borrow.";

/** Why a difference stops borrowing, and what is still possible. */
const DIFFERENCE_ADVICE: Record<Check, string> = {
  endpoint: `No discount or model makes up for a different endpoint. ${BREAKDOWN_OR_EXCLUDE}`,
  coding:
    "No discount or model makes up for a different coding. Unless it is an exact reversal, do not borrow.",
  followUp: `Summary figures cannot be re-windowed, and no discount makes up for it. ${BREAKDOWN_OR_EXCLUDE}`,
  eligibility:
    "Summary figures cannot be restricted to eligible participants, and no discount makes up for it. " +
    "Enter a published breakdown, model the difference as an extrapolation, or do not borrow.",
  comparator: "An effect against another comparator is another effect, at any discount. Do not borrow.",
  analysisConventions:
    "An effect under other conventions is another estimand, at any discount. Do not borrow.",
  trialConduct: "An effect from a trial that was run differently cannot be borrowed at any discount.",
};

const OTHER_FOLLOW_UP =
  "No discount or model makes up for another time origin, or other rules for censoring. " +
  `Follow-up that is only shorter is no difference. ${BREAKDOWN_OR_EXCLUDE}`;

export const differenceAdvice = (check: Check, endpoint: EndpointKind): string =>
  endpoint === "timeToEvent" && check === "followUp" ? OTHER_FOLLOW_UP : DIFFERENCE_ADVICE[check];

/** The findings that say something, and those among them that their check cannot have. */
export function recordedFindings(
  endpoint: EndpointKind,
  typed: Findings,
  verdictsOf: (check: Check) => Verdict[],
) {
  const findings: Findings = {};
  const problems: FieldProblem[] = [];
  for (const check of checksFor(endpoint)) {
    const { verdict = null, evidence = "", step } = typed[check] ?? {};
    const resolvedBy = verdict === "differs" && typeof step === "number" ? { step } : {};
    if (verdict || evidence) findings[check] = { verdict, evidence, ...resolvedBy };
    if (verdict && !verdictsOf(check).includes(verdict)) {
      problems.push({
        field: `findings.${check}.verdict`,
        message: "This finding does not apply to this check.",
      });
    }
  }
  return { findings, problems };
}

export const unexplained = ({
  decision,
  reason,
}: Pick<RecordsEntry, "decision" | "reason">): FieldProblem[] =>
  decision && !reason ? [{ field: "reason", message: "Give the reason for this decision." }] : [];

export function* incompleteFinding(check: Check, finding: Findings[Check]): Generator<FieldProblem> {
  const field = `findings.${check}.verdict`;
  if (!finding?.verdict) yield { field, message: "Record a finding before borrowing." };
  if (finding?.verdict === "unclear") {
    yield { field, message: "Resolve this before borrowing. Until then, save the source undecided." };
  }
  if (!finding?.evidence) {
    yield {
      field: `findings.${check}.evidence`,
      message: "Say where this can be verified, such as a table.",
    };
  }
}

/** What in the findings stands in the way of a decision to borrow. */
export function* blockingFindings(
  endpoint: EndpointKind,
  findings: Findings,
  decision: HarmonizationDecision | null,
): Generator<FieldProblem> {
  for (const check of checksFor(endpoint)) {
    const isModelled = check === "eligibility" && decision === "modelDifference";
    if (findings[check]?.verdict === "differs" && !isModelled) {
      yield { field: `findings.${check}.verdict`, message: differenceAdvice(check, endpoint) };
    }
    yield* incompleteFinding(check, findings[check]);
  }
  if (decision === "restrict" && findings.eligibility?.verdict !== "breakdown") {
    yield {
      field: "decision",
      message:
        "Summary figures cannot be restricted. Enter the published figures of the eligible subset, " +
        "and record eligibility as matching in a published breakdown.",
    };
  }
}
