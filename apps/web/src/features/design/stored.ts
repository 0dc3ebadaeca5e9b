import { type DesignSubject, type DesignView, viewOf } from "@priorwork/domain/design";
import type { Version } from "../review/types";

export const subjectOf = ({ plan, context }: Version): DesignSubject | undefined =>
  plan.design && { plan, design: plan.design, context };

/** A version's stored figures, or why it has none. They owe nothing to outcomes, so its first run serves. */
export function storedDesign(version: Version, percent = true): DesignView | string {
  const subject = subjectOf(version);
  const [first] = version.runs.toSorted((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
  if (!subject || !first?.design) return "Its figures appear once the server has run this version.";
  const { design } = first;
  return "reason" in design
    ? `Its figures could not be computed. ${design.reason}`
    : viewOf(subject, design, percent);
}
