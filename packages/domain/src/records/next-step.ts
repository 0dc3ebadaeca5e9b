import type { Permission } from "../access";

export type TargetProgress = {
  id: string;
  usableSources: number;
  /** Undecided, reopened or blocked. */
  openSources: number;
  versions: number;
  /** The target, or a source that the latest version used, has changed since it was saved. */
  versionIsOutdated: boolean;
  /** A cut that the reader may see holds outcomes that the latest version has not been run on. */
  awaitsRun: boolean;
};

const STEPS = {
  defineTarget: { title: "Define what the trial estimates", permission: "edit" },
  addSource: { title: "Add a historical study", permission: "edit" },
  harmonize: { title: "Check the sources and decide on each", permission: "edit" },
  saveVersion: { title: "Choose a prior and save a version", permission: "edit" },
  updateVersion: { title: "Save a new version: its inputs have changed", permission: "edit" },
  enterOutcomes: { title: "Enter the trial's outcomes when they arrive", permission: "enterOutcomes" },
  runVersion: { title: "Run the latest version on the outcomes", permission: "runVersion" },
  releaseCut: { title: "Release the sealed outcomes when the plan is final", permission: "releaseOutcomes" },
  readResult: { title: "Read the result", permission: "read" },
} satisfies Record<string, { title: string; permission: Permission }>;

export type NextStepKind = keyof typeof STEPS;
export type NextStep = { kind: NextStepKind; title: string; permission: Permission; targetId: string | null };

function planningStep(target: TargetProgress): NextStepKind | undefined {
  if (target.openSources > 0) return "harmonize";
  if (target.versions === 0) return target.usableSources === 0 ? "addSource" : "saveVersion";
  if (target.versionIsOutdated) return "updateVersion";
  return target.awaitsRun ? "runVersion" : undefined;
}

/** `targets` are in order of rank. */
export function nextStep(targets: TargetProgress[], cuts: { sealed: boolean }[]): NextStep {
  const step = (kind: NextStepKind, targetId: string | null = null) => ({ kind, targetId, ...STEPS[kind] });
  const [primary] = targets;
  if (!primary) return step("defineTarget");
  for (const target of targets) {
    const kind = planningStep(target);
    if (kind) return step(kind, target.id);
  }
  if (cuts.length === 0) return step("enterOutcomes");
  return cuts.at(-1)?.sealed ? step("releaseCut") : step("readResult", primary.id);
}
