import type { PlanContext, UsableSource } from "@priorwork/domain/plan";
import { acknowledgeInput } from "@priorwork/domain/records";
import { planContextOf, readSources } from "../sources/read-sources";
import { findTarget } from "../targets/read-targets";
import {
  command,
  conflict,
  done,
  hashOf,
  member,
  pack,
  type ProjectScope,
  unchanged,
  unpack,
} from "../use-case";

const dataOf = (source: UsableSource | undefined) =>
  source ? { figures: source.figures, decision: source.decision } : null;

/** How the usable sources differ from those that were last seen. Null is not usable. */
export function dataChanges(seenSources: string | null, { sources }: PlanContext) {
  const seen = seenSources === null ? sources : unpack<UsableSource[]>(seenSources);
  const names = new Map([...seen, ...sources].map(({ id, name }) => [id, name]));
  return [...names].flatMap(([sourceId, name]) => {
    const before = dataOf(seen.find(({ id }) => id === sourceId));
    const after = dataOf(sources.find(({ id }) => id === sourceId));
    return hashOf({ before }) === hashOf({ before: after }) ? [] : { sourceId, name, before, after };
  });
}

export function demandContextAsSeen(context: PlanContext, seenHash: string | undefined): void {
  if (seenHash === undefined || seenHash === hashOf(context)) return;
  throw conflict(
    "The target or its sources have changed since this page loaded. Reload it to see the effect, then save.",
  );
}

export async function markSeen(
  { tx }: ProjectScope,
  targetId: string,
  { sources }: PlanContext,
): Promise<void> {
  await tx.analysis.update({
    where: { targetId },
    data: { seenSources: pack(sources).content },
    select: { targetId: true },
  });
}

/** Ends the draft's notice that its sources have changed. Saving a version does so too. */
export const acknowledgeChanges = command({
  input: acknowledgeInput,
  allow: member("edit"),
  async run(scope, { targetId, contextHash }) {
    const target = await findTarget(scope, targetId);
    const context = planContextOf(target, await readSources(scope, target));
    demandContextAsSeen(context, contextHash);
    const { seenSources } = await scope.tx.analysis.findUniqueOrThrow({ where: { targetId } });
    if (dataChanges(seenSources, context).length === 0) return unchanged(undefined);
    await markSeen(scope, targetId, context);
    return done(undefined, { type: "draft.acknowledged", targetId, target: target.definition.name });
  },
});
