import type { NextStep, NextStepKind } from "@priorwork/domain/records";
import { projectPath, targetPath } from "../shell/paths";

const ACTIONS: Record<NextStepKind, { label: string; page: string }> = {
  defineTarget: { label: "Define a target", page: "" },
  addSource: { label: "Add a source", page: "evidence/new" },
  harmonize: { label: "Open the evidence", page: "evidence" },
  saveVersion: { label: "Open the analysis", page: "analysis" },
  updateVersion: { label: "Open the analysis", page: "analysis" },
  requestReview: { label: "Open the review", page: "review" },
  review: { label: "Open the review", page: "review" },
  answerReview: { label: "Open the review", page: "review" },
  enterOutcomes: { label: "Open the data", page: "data" },
  runPlan: { label: "Open the plan", page: "analysis/versions" },
  runVersion: { label: "Open the version", page: "analysis/versions" },
  releaseCut: { label: "Open the data", page: "data" },
  readResult: { label: "Open the overview", page: "" },
};

const OF_A_VERSION = ["analysis/versions", "review"];

/** Where a step is taken. One that concerns no single target leads to the first. */
export function nextStepLink(projectId: string, step: NextStep, targets: { id: string; versions: number }[]) {
  const { label, page } = ACTIONS[step.kind];
  const target = targets.find(({ id }) => id === step.targetId) ?? targets[0];
  if (!target) return { label, href: projectPath(projectId, "targets/new") };
  if (step.kind === "readResult") return { label, href: projectPath(projectId) };
  const number = step.number ?? target.versions;
  const path = OF_A_VERSION.includes(page) ? `${page}/${number}` : page;
  return { label, href: targetPath({ projectId, targetId: target.id }, path) };
}
