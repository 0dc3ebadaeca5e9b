import { RATIONALE_LABELS, rationalesOf } from "../plan";
import type { Reviewed, ReviewItem } from "./items";

export type Blocker = {
  kind: "outdated" | "informed" | "source" | "rationale" | "convergence" | "threads" | "unticked";
  message: string;
  sourceId?: string;
  scenarioId?: string;
  itemKey?: string;
};

/** More than this with the same gap share one line, so that they do not bury the other gaps. */
export const MOST_NAMED = 3;

function unexplainedScenarios({ scenarios }: Reviewed["plan"]): Blocker[] {
  const bare = scenarios.filter(({ rationale }) => !rationale);
  const shared = bare.length > MOST_NAMED && `${bare.length} scenarios have no rationale.`;
  return bare.slice(0, shared ? 1 : undefined).map(({ id, name }) => ({
    kind: "rationale",
    scenarioId: id,
    message: shared || `The scenario “${name}” has no rationale.`,
  }));
}

/** What only a new version can mend. It blocks a request for review, and so approval too. */
export function faultsOf({ sources, plan }: Reviewed, isOutdated: boolean): Blocker[] {
  const faults: Blocker[] = [];
  if (isOutdated) {
    const message = "The target, or a source that this version uses, has changed since. Save a new version.";
    faults.push({ kind: "outdated", message });
  }
  for (const { id, name, standing } of sources) {
    if (standing.status === "usable" || standing.status === "excluded") continue;
    faults.push({ kind: "source", sourceId: id, message: `“${name}” is not settled. ${standing.reason}` });
  }
  for (const { name, text } of rationalesOf(plan)) {
    if (text) continue;
    const message = `“${RATIONALE_LABELS[name]}” has no answer.`;
    faults.push({ kind: "rationale", itemKey: `prior-${name}`, message });
  }
  return [...faults, ...unexplainedScenarios(plan)];
}

/** A blind reviewer cannot make up for an author who knows the outcomes. */
export const informedAuthor = ({ name }: { name: string }): Blocker => ({
  kind: "informed",
  message: `This trial's outcomes have been open to ${name}, who worked on this version, in another record with the same registry number. Declare that they were seen.`,
});

/** All that keeps one person from approving. `unticked` are the items that they have yet to review. */
export function checklistOf(faults: Blocker[], openThreads: number, unticked: ReviewItem[]): Blocker[] {
  const blockers = [...faults];
  if (openThreads > 0) {
    const threads = openThreads === 1 ? "1 discussion is" : `${openThreads} discussions are`;
    blockers.push({ kind: "threads", message: `${threads} not resolved.` });
  }
  const [next] = unticked;
  if (next) {
    const what = unticked.length === 1 ? `“${next.title}”` : `${unticked.length} items`;
    blockers.push({
      kind: "unticked",
      itemKey: next.key,
      message: `You have yet to mark ${what} as reviewed.`,
    });
  }
  return blockers;
}
