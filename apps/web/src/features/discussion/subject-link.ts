import { RATIONALE_LABELS } from "@priorwork/domain/plan";
import { reviewPath, targetPath } from "../shell/paths";
import type { Thread } from "./types";

/** The page on which a thread's subject is worked on. */
export function subjectLink(projectId: string, { targetId, subject, subjectKey }: Thread) {
  const [page, label] = (
    {
      field:
        subjectKey === "design"
          ? (["design", "Open the design"] as const)
          : ["analysis", "Open the analysis"],
      source: [`evidence/${subjectKey}`, "Open the source"],
      scenario: ["sensitivity", "Open the scenarios"],
    } as const
  )[subject];
  return { href: targetPath({ projectId, targetId }, page), label };
}

const FIELD_ANCHORS: Record<string, string> = { success: "model", design: "design", target: "plan" };

/** Where a thread's subject stands in a version's review. */
export function reviewLink(
  projectId: string,
  { targetId, subject, subjectKey: key }: Thread,
  version: number,
) {
  const ofField = Object.hasOwn(RATIONALE_LABELS, key) ? `prior-${key}` : FIELD_ANCHORS[key];
  return reviewPath({ projectId, targetId }, version, subject === "field" ? ofField : `${subject}-${key}`);
}
