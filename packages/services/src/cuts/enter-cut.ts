import { can } from "@priorwork/domain/access";
import { CUT_KIND_LABELS, enterCutInput, MOST_CUTS } from "@priorwork/domain/records";
import { command, conflict, done, invalidField, member, packSalted } from "../use-case";
import { unblind } from "./blinding";
import { checkOutcomes } from "./check-outcomes";
import type { CutContent } from "./read-cuts";

export const enterCut = command({
  input: enterCutInput,
  allow: member("enterOutcomes"),
  async run(scope, { projectId, kind, cutoffDate, outcomes: typed, confirmUnblinding }) {
    const { tx, actor, role } = scope;
    const earlier = await tx.dataCut.count({ where: { projectId, kind } });
    if (kind === "final" && earlier > 0) {
      throw invalidField("kind", "This project already has a final cut. Correct that one instead.");
    }
    if (earlier >= MOST_CUTS) throw conflict(`A project has at most ${MOST_CUTS} interim cuts.`);
    const outcomes = await checkOutcomes(scope, typed);
    const sealed = can(role, "seeSealed");
    const unblinding = sealed ? [] : await unblind(scope, "entry", confirmUnblinding);

    // The server names the cut, since a custodian's name for it could tell the team something.
    const name = kind === "final" ? CUT_KIND_LABELS.final : `${CUT_KIND_LABELS.interim} ${earlier + 1}`;
    const stored = packSalted<CutContent>({ cutoffDate, outcomes, correction: null });
    const { id } = await tx.dataCut.create({
      data: {
        projectId,
        kind,
        name,
        enteredSealed: sealed,
        revisions: { create: { number: 1, ...stored, authorId: actor.id } },
      },
    });
    return done(
      { id, name, sealed },
      { type: "cut.entered", cutId: id, cut: name, sealed, hash: stored.hash },
      ...unblinding,
    );
  },
});
