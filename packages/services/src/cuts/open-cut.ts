import { can } from "@priorwork/domain/access";
import { CUT_KIND_LABELS, type CutKind, MOST_CUTS } from "@priorwork/domain/records";
import { conflict, invalidField, type ProjectScope } from "../use-case";
import { demandConfirmation, readUnblinding, unblind } from "./blinding";

/** Refuses a cut that cannot be added, or that would unblind the project unconfirmed. Gives its name. */
export async function checkNewCut(scope: ProjectScope, kind: CutKind, confirmed: boolean): Promise<string> {
  const earlier = await scope.tx.dataCut.count({ where: { projectId: scope.projectId, kind } });
  if (kind === "final" && earlier > 0) {
    throw invalidField("kind", "This project already has a final cut. Correct that one instead.");
  }
  if (earlier >= MOST_CUTS) throw conflict(`A project has at most ${MOST_CUTS} interim cuts.`);
  if (!can(scope.role, "seeSealed") && !(await readUnblinding(scope))) demandConfirmation("entry", confirmed);
  // The server names the cut, since a custodian's name for it could tell the team something.
  return kind === "final" ? CUT_KIND_LABELS.final : `${CUT_KIND_LABELS.interim} ${earlier + 1}`;
}

/** A cut with no revision yet. A custodian's is sealed, and anyone else's unblinds the project. */
export async function openCut(scope: ProjectScope, kind: CutKind, confirmed: boolean) {
  const { tx, projectId, role } = scope;
  const name = await checkNewCut(scope, kind, confirmed);
  const sealed = can(role, "seeSealed");
  const unblinding = sealed ? [] : await unblind(scope, "entry", confirmed);
  const { id } = await tx.dataCut.create({ data: { projectId, kind, name, enteredSealed: sealed } });
  return { cut: { id, name, sealed }, unblinding };
}
