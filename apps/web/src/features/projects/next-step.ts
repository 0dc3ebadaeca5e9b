import type { NextStep, NextStepKind } from "@priorwork/domain/records";
import { projectPath, targetPath } from "../shell/paths";

const ACTIONS: Record<NextStepKind, { label: string; page: string }> = {
  defineTarget: { label: "Define a target", page: "" },
  addSource: { label: "Add a source", page: "evidence/new" },
  harmonize: { label: "Open the evidence", page: "evidence" },
  saveVersion: { label: "Open the analysis", page: "analysis" },
  updateVersion: { label: "Open the analysis", page: "analysis" },
  enterOutcomes: { label: "Open the data", page: "data" },
  runVersion: { label: "Open the version", page: "analysis/versions" },
  releaseCut: { label: "Open the data", page: "data" },
  readResult: { label: "Open the version", page: "analysis/versions" },
};

/** Where a step is taken. One that concerns no single target leads to the first. */
export function nextStepLink(projectId: string, step: NextStep, targets: { id: string; versions: number }[]) {
  const { label, page } = ACTIONS[step.kind];
  const target = targets.find(({ id }) => id === step.targetId) ?? targets[0];
  if (!target) return { label, href: projectPath(projectId, "targets/new") };
  const path = page === "analysis/versions" ? `${page}/${target.versions}` : page;
  return { label, href: targetPath({ projectId, targetId: target.id }, path) };
}
