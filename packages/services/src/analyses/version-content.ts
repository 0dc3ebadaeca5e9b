import type { Standing } from "@priorwork/domain/harmonization";
import type { Plan } from "@priorwork/domain/plan";
import type { HarmonizationContent, Source } from "../sources/read-sources";
import type { Target } from "../targets/read-targets";

type PinnedSource = Pick<Source, "id" | "name" | "citation" | "registryNumber"> & {
  standing: Standing;
  harmonization: (HarmonizationContent & { hash: string }) | null;
};

/** Everything that a version pins. Its hash covers all of it, and nothing in it is looked up again. */
export type VersionContent = {
  target: Omit<Target, "revision">;
  selectionCriteria: string;
  /** Every source that was considered, used or not. */
  sources: PinnedSource[];
  plan: Plan;
};

// Revision numbers, authors and times stay out, so that equal content has an equal hash.
function pinSource({ harmonization, doubleCounts: _doubleCounts, ...source }: Source): PinnedSource {
  if (!harmonization) return { ...source, harmonization };
  const { revision: _revision, author: _author, createdAt: _createdAt, ...content } = harmonization;
  return { ...source, harmonization: content };
}

export function pin(
  { revision: _revision, ...target }: Target,
  selectionCriteria: string,
  sources: Source[],
  plan: Plan,
): VersionContent {
  return { target, selectionCriteria, sources: sources.map(pinSource), plan };
}

/** Whether the target, or the evidence that the plan rests on, has changed since the version was saved. */
export function isOutdated(pinned: VersionContent, target: Target, sources: Source[]): boolean {
  if (pinned.target.substanceHash !== target.substanceHash || pinned.target.rank !== target.rank) return true;
  const sourceIds = new Set(
    [pinned.plan, ...pinned.plan.scenarios].flatMap((analysis) => analysis.sourceIds),
  );
  return [...sourceIds].some((sourceId) => {
    const [then, now] = [pinned.sources, sources].map((list) => list.find(({ id }) => id === sourceId));
    return now?.standing.status !== "usable" || now.harmonization?.hash !== then?.harmonization?.hash;
  });
}
