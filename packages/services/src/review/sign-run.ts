import { can, whoMay } from "@priorwork/domain/access";
import { type Colleague, isIndependent, OWN_WORK, signRunInput } from "@priorwork/domain/review";
import { readCutStates } from "../cuts/read-cuts";
import { findTarget } from "../targets/read-targets";
import { conflict, doneIfAny, found, invalidField, type ProjectScope } from "../use-case";
import { attest } from "./attest";
import { whyRunUnsignable } from "./convergence";
import { readRounds } from "./read-rounds";
import { readTeam } from "./read-team";
import {
  addSignature,
  demandShown,
  readSignatures,
  type ShownSignature,
  type Signable,
  versionInWords,
} from "./signatures";
import { signing } from "./signing";

/** A run on a sealed cut does not exist for anyone who can sign. */
export async function readOpenRuns(scope: ProjectScope, where: { id: string } | { versionId: string }) {
  const { tx, projectId } = scope;
  const open = (await readCutStates(scope)).filter(({ sealed }) => !sealed).map(({ id }) => id);
  return tx.run.findMany({
    where: {
      ...where,
      version: { analysis: { target: { projectId } } },
      OR: [{ cutRevisionId: null }, { cutRevision: { cutId: { in: open } } }],
    },
    select: {
      id: true,
      hash: true,
      summary: true,
      version: { select: { targetId: true, number: true } },
      cutRevision: { select: { number: true, cut: { select: { name: true } } } },
    },
  });
}

export async function findSignableRun(scope: ProjectScope, runId: string) {
  const { hash, version, cutRevision } = found((await readOpenRuns(scope, { id: runId }))[0], "run");
  const { definition } = await findTarget(scope, version.targetId);
  const data = cutRevision
    ? `revision ${cutRevision.number} of “${cutRevision.cut.name}”`
    : "its prior alone";
  const subject = `the result of ${versionInWords(version.number, definition.name)} on ${data}`;
  const signable: Signable = { key: { runId }, hash, subject, targetId: version.targetId };
  return { signable, version, showsOutcomes: cutRevision !== null };
}

/** For what follows from a version and needs no request. `earlier` are the signatures that it has. */
export function whyNotEndorse({ actor, role }: ProjectScope, team: Colleague[], earlier: ShownSignature[]) {
  if (!can(role, "sign")) return whoMay("sign");
  const independent = team.filter(isIndependent);
  if (independent.length > 0 && !independent.some(({ userId }) => userId === actor.id)) {
    return can(role, "review") ? OWN_WORK : whoMay("review");
  }
  const last = earlier.findLast(({ isMine }) => isMine);
  return last?.meaning === "approval" && !last.withdrawn ? "You have approved this already." : null;
}

export const signRun = signing({
  input: signRunInput,
  permission: "sign",
  async run(scope, { runId, hash, ...stated }) {
    const { signable, version, showsOutcomes } = await findSignableRun(scope, runId);
    demandShown(signable, hash);
    const team = await readTeam(scope, version, await readRounds(scope.tx, { id: version.targetId }));
    const objection =
      (await whyRunUnsignable(scope, runId)) ??
      whyNotEndorse(scope, team, await readSignatures(scope, { runId }));
    if (objection) throw conflict(objection);
    const { meaning, comment: reason, hasSeenOutcomes } = stated;
    if (showsOutcomes && !hasSeenOutcomes) {
      throw invalidField(
        "hasSeenOutcomes",
        "This result shows the trial's outcomes, so whoever signs it has seen them.",
      );
    }
    return doneIfAny(undefined, [
      ...(await attest(scope, stated)),
      await addSignature(scope, signable, {
        meaning,
        reason,
        hasSeenOutcomes,
        alone: !team.some(isIndependent),
      }),
    ]);
  },
});
