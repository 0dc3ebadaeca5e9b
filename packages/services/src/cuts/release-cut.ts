import { releaseCutInput } from "@priorwork/domain/records";
import { resultEvents } from "../runs/store-run";
import { command, done, found, member, unchanged } from "../use-case";
import { unblind } from "./blinding";
import { readCuts } from "./read-cuts";

export const releaseCut = command({
  input: releaseCutInput,
  allow: member("releaseOutcomes"),
  async run(scope, { cutId, confirmUnblinding }) {
    const cut = found(
      (await readCuts(scope)).find(({ id }) => id === cutId),
      "data cut",
    );
    if (!cut.sealed) return unchanged(undefined);
    const unblinding = await unblind(scope, "release", confirmUnblinding);
    await scope.tx.release.create({ data: { cutId, authorId: scope.actor.id } });
    const results = await resultEvents(scope.tx, { cutRevision: { cutId } });
    return done(undefined, { type: "cut.released", cutId, cut: cut.name }, ...unblinding, ...results);
  },
});
