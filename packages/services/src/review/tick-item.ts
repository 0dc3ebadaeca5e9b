import { itemsOf, tickInput } from "@priorwork/domain/review";
import { readVersion } from "../analyses/read-versions";
import { command, conflict, done, found, hashOf, member, unchanged } from "../use-case";

export const tickItem = command({
  input: tickInput,
  allow: member("review"),
  async run(scope, { targetId, number, key, hash, ticked }) {
    const { reviewTick } = scope.tx;
    const version = found(await readVersion(scope, targetId, number), "version");
    const item = found(
      itemsOf(version, hashOf).find((candidate) => candidate.key === key),
      "item",
    );
    if (item.hash !== hash) throw conflict("The page showed other content for this item. Reload it.");
    const tick = { targetId, key, hash, userId: scope.actor.id };
    const { count } = ticked
      ? await reviewTick.createMany({ data: tick, skipDuplicates: true })
      : await reviewTick.deleteMany({ where: tick });
    if (count === 0) return unchanged(undefined);
    const about = { targetId, target: version.target.definition.name, version: number };
    return done(undefined, { type: "review.ticked", ...about, item: item.title, hash, ticked });
  },
});
