import type { Permission } from "../access";
import type { ReviewState } from "../review/state";
import type { CutKind } from "./cuts";

export type TargetProgress = {
  id: string;
  usableSources: number;
  /** Undecided, reopened or blocked. */
  openSources: number;
  versions: number;
  /** The target, or a source that the latest version used, has changed since it was saved. */
  versionIsOutdated: boolean;
  inForce: number | null;
  /**
   * Which version has yet to be run on the last cut, if the reader may see that. Under a seal, only the plan in force
   * is due, where there is one.
   */
  awaitsRun: "plan" | "latest" | null;
  /** The version whose review is under way. */
  underReview: { number: number; state: ReviewState } | null;
  /** A plan can still be locked before unblinding, and none is. */
  needsLock: boolean;
};

const STEPS = {
  defineTarget: { title: "Define what the trial estimates", permission: "edit" },
  addSource: { title: "Add a historical study", permission: "edit" },
  harmonize: { title: "Check the sources and decide on each", permission: "edit" },
  saveVersion: { title: "Choose a prior and save a version", permission: "edit" },
  updateVersion: { title: "Save a new version: its inputs have changed", permission: "edit" },
  requestReview: { title: "Ask for review, to lock the plan", permission: "requestReview" },
  review: { title: "Review the version, and sign", permission: "review" },
  answerReview: { title: "Answer the request for changes", permission: "edit" },
  enterOutcomes: { title: "Enter the trial's outcomes when they arrive", permission: "enterOutcomes" },
  runPlan: { title: "Run the plan in force on the sealed outcomes", permission: "runVersion" },
  runVersion: { title: "Run the latest version on the outcomes", permission: "runVersion" },
  releaseCut: { title: "Release the sealed outcomes when the plan is final", permission: "releaseOutcomes" },
  readResult: { title: "Read the result", permission: "read" },
} satisfies Record<string, { title: string; permission: Permission }>;

export type NextStepKind = keyof typeof STEPS;
export type NextStep = {
  kind: NextStepKind;
  title: string;
  permission: Permission;
  targetId: string | null;
  number: number | null;
};

function planningStep(target: TargetProgress): NextStepKind | undefined {
  if (target.openSources > 0) return "harmonize";
  if (target.versions === 0) return target.usableSources === 0 ? "addSource" : "saveVersion";
  if (target.versionIsOutdated) return "updateVersion";
  return target.awaitsRun === "latest" ? "runVersion" : undefined;
}

function reviewStep({
  underReview,
  needsLock,
  versions,
}: TargetProgress): [NextStepKind, number] | undefined {
  if (underReview?.state === "inReview") return ["review", underReview.number];
  if (underReview)
    return underReview.number === versions ? ["answerReview", versions] : ["requestReview", versions];
  return needsLock ? ["requestReview", versions] : undefined;
}

/** `targets` are in order of rank. */
export function nextStep(targets: TargetProgress[], cuts: { kind: CutKind; sealed: boolean }[]): NextStep {
  const step = (kind: NextStepKind, targetId: string | null = null, number: number | null = null) => ({
    kind,
    targetId,
    number,
    ...STEPS[kind],
  });
  const [primary] = targets;
  if (!primary) return step("defineTarget");
  const unrun = targets.find(({ awaitsRun }) => awaitsRun === "plan");
  if (unrun) return step("runPlan", unrun.id, unrun.inForce);
  for (const target of targets) {
    const kind = planningStep(target);
    if (kind) return step(kind, target.id);
  }
  for (const target of targets) {
    const due = reviewStep(target);
    if (due) return step(due[0], target.id, due[1]);
  }
  if (cuts.some(({ kind, sealed }) => kind === "final" && sealed)) return step("releaseCut");
  // A sealed interim cut is for a monitoring committee, and releasing it would unblind the trial midway.
  return cuts.every(({ sealed }) => sealed) ? step("enterOutcomes") : step("readResult", primary.id);
}
