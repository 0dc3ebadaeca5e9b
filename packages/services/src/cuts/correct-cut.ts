import { correctCutInput } from "@priorwork/domain/records";
import { command, done, forbidden, found, hashOf, invalidField, member, packSalted } from "../use-case";
import { checkOutcomes } from "./check-outcomes";
import { type CutContent, readCuts } from "./read-cuts";

export const correctCut = command({
  input: correctCutInput,
  allow: member("enterOutcomes"),
  async run(scope, { cutId, cutoffDate, outcomes: typed, reason, note }) {
    const cut = found(
      (await readCuts(scope)).find(({ id }) => id === cutId),
      "data cut",
    );
    const [latest] = cut.revisions;
    if (!latest) throw forbidden("Only a custodian can correct a sealed cut.");
    if (note && scope.role === "custodian") {
      throw invalidField("note", "A custodian writes no free text, because the team would read it.");
    }
    const outcomes = await checkOutcomes(scope, typed);
    if (cutoffDate === latest.cutoffDate && hashOf(outcomes) === hashOf(latest.outcomes)) {
      throw invalidField("outcomes", "These are the figures that the cut already has.");
    }
    const revision = latest.number + 1;
    const stored = packSalted<CutContent>({ cutoffDate, outcomes, correction: { reason, note } });
    await scope.tx.cutRevision.create({
      data: { cutId, number: revision, ...stored, authorId: scope.actor.id },
    });
    return done(
      { revision },
      { type: "cut.corrected", cutId, cut: cut.name, revision, hash: stored.hash, reason, note },
    );
  },
});
