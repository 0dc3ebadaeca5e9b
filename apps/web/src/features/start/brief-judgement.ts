import { checksFor } from "@priorwork/domain/records";
import type { EndpointKind } from "@priorwork/stats/schema";
import type { FieldProblem } from "@priorwork/domain/plan";
import type { FormValues } from "@/ui/use-form";
import { field, findingField, judgementOf } from "../evidence/source-entry";

/** It follows from the findings, so it is offered ready to edit. */
export const USUAL_REASON = { [field("reason")]: "It matches the target on every check." };

const verdictsIn = (values: FormValues, endpoint: EndpointKind) =>
  checksFor(endpoint).map((check) => values[findingField(check, "verdict")]);

export const matchesAll = (values: FormValues, endpoint: EndpointKind): boolean =>
  verdictsIn(values, endpoint).every((verdict) => verdict === "matches");

/** A finding other than a match needs the source's own form, which offers what can be done about it. */
export const hasDoubts = (values: FormValues, endpoint: EndpointKind): boolean =>
  verdictsIn(values, endpoint).some((verdict) => verdict && verdict !== "matches");

/** The findings, each with the one piece of evidence, and the decision if it is to borrow. */
export function briefJudgement(values: FormValues, endpoint: EndpointKind, borrows: boolean) {
  const cited = checksFor(endpoint).map((check) => [findingField(check, "evidence"), values.evidence]);
  const { findings, reason } = judgementOf({ ...values, ...Object.fromEntries(cited) }, endpoint);
  return borrows
    ? { findings, decision: "borrow" as const, reason }
    : { findings, decision: null, reason: "" };
}

/** Every finding's evidence is typed in one field. */
export const atBriefField = ({ field: name, message }: FieldProblem): FieldProblem => ({
  field: name.endsWith(".evidence") ? "evidence" : name,
  message,
});
