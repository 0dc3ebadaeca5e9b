import { isRoutine, itemsOf, tickInput, tickTogetherInput } from "@priorwork/domain/review";
import type { z } from "zod";
import { readVersion } from "../analyses/read-versions";
import { command, conflict, doneIfAny, found, hashOf, member, type ProjectScope } from "../use-case";

async function tick(
  scope: ProjectScope,
  { targetId, number, items, ticked }: z.output<typeof tickTogetherInput>,
  together?: true,
) {
  const { reviewTick } = scope.tx;
  const version = found(await readVersion(scope, targetId, number), "version");
  const known = new Map(itemsOf(version, hashOf).map((item) => [item.key, item]));
  const routine = version.sources.filter((source) => isRoutine(source, version.target.definition));
  const about = { targetId, target: version.target.definition.name, version: number };
  const events = [];
  for (const { key, hash } of items) {
    const item = found(known.get(key), "item");
    if (item.hash !== hash) throw conflict("The page showed other content for this item. Reload it.");
    if (together && !routine.some(({ id }) => item.kind === "harmonization" && item.sourceId === id)) {
      throw conflict(`“${item.title}” must be marked as reviewed on its own.`);
    }
    const row = { targetId, key, hash, userId: scope.actor.id };
    const { count } = ticked
      ? await reviewTick.createMany({ data: row, skipDuplicates: true })
      : await reviewTick.deleteMany({ where: row });
    const event = { type: "review.ticked", ...about, item: item.title, hash, ticked } as const;
    if (count > 0) events.push(together ? { ...event, together } : event);
  }
  return doneIfAny(undefined, events);
}

export const tickItem = command({
  input: tickInput,
  allow: member("review"),
  run: (scope, { key, hash, ...rest }) => tick(scope, { ...rest, items: [{ key, hash }] }),
});

/** For the earlier studies in which no difference was found, of which there may be dozens. */
export const tickTogether = command({
  input: tickTogetherInput,
  allow: member("review"),
  run: (scope, input) => tick(scope, input, true),
});
