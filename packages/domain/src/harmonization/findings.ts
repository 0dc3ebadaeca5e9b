import type { EndpointKind } from "@priorwork/stats/schema";
import type { FieldProblem, HarmonizationDecision } from "../plan/types";
import { type Check, checksFor, type HarmonizationInput } from "../records";

export type Findings = HarmonizationInput["findings"];

const BREAKDOWN_OR_EXCLUDE = "Enter a published breakdown that matches the target, or do not borrow.";

/** Why a difference stops borrowing, and what is still possible. */
export const DIFFERENCE_ADVICE: Record<Check, string> = {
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

/** What in the findings stands in the way of a decision to borrow. */
export function* blockingFindings(
  endpoint: EndpointKind,
  findings: Findings,
  decision: HarmonizationDecision | null,
): Generator<FieldProblem> {
  for (const check of checksFor(endpoint)) {
    const { verdict, evidence } = findings[check] ?? {};
    const field = `findings.${check}.verdict`;
    const isModelled = check === "eligibility" && decision === "modelDifference";
    if (!verdict) yield { field, message: "Record a finding before borrowing." };
    if (verdict === "unclear") {
      yield { field, message: "Resolve this before borrowing. Until then, save the source undecided." };
    }
    if (verdict === "differs" && !isModelled) yield { field, message: DIFFERENCE_ADVICE[check] };
    if (!evidence) {
      yield {
        field: `findings.${check}.evidence`,
        message: "Say where this can be verified, such as a table.",
      };
    }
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
