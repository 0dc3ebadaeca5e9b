import { targetPath } from "../shell/paths";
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
