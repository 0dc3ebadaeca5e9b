import { inRelease, releaseInput } from "@priorwork/domain/review";
import { readUnpassed } from "../cohorts/planned";
import { notify } from "../notifications/notify";
import { readLabels } from "../review/read-labels";
import { addSignature, demandShown } from "../review/signatures";
import { signing } from "../review/signing";
import { runPlansInForce } from "../runs/run-plans";
import { resultEvents } from "../runs/store-run";
import { readTargets } from "../targets/read-targets";
import {
  doneIfAny,
  found,
  hashOf,
  invalidField,
  member,
  type ProjectScope,
  query,
  unchanged,
} from "../use-case";
import { unblind } from "./blinding";
import { readCutStates } from "./read-cuts";
import { discloseWork } from "./sealed-work";

/** What a lead signs for. A revision's hash is salted, so it says nothing of the outcomes. */
async function readRelease(scope: ProjectScope, { cutId }: { cutId: string }) {
  const { name, sealed } = found(
    (await readCutStates(scope)).find(({ id }) => id === cutId),
    "data cut",
  );
  const latest = await scope.tx.cutRevision.findFirst({
    where: { cutId },
    orderBy: { number: "desc" },
    select: { hash: true },
  });
  const { isBlind, targets } = await readLabels(scope);
  const all = await readTargets(scope);
  const unpassed = [];
  for (const { id, definition } of all) {
    const covariates = await readUnpassed(scope, id, cutId);
    if (covariates.length > 0) unpassed.push({ target: definition.name, covariates });
  }
  const unplanned = all
    .filter(({ id }) => targets[id]?.inForce === null)
    .map(({ id, definition }) => ({ id, name: definition.name }));
  return { name, sealed, hash: latest?.hash ?? hashOf({ cutId }), isBlind, unplanned, unpassed };
}

export const getRelease = query({ input: inRelease, allow: member("releaseOutcomes"), run: readRelease });

export const releaseCut = signing({
  input: releaseInput,
  permission: "releaseOutcomes",
  async run(scope, { cutId, hash: shownHash, confirmUnblinding, confirmNoPlan }) {
    const { name, sealed, hash, isBlind, unplanned } = await readRelease(scope, { cutId });
    if (!sealed) return unchanged(undefined);
    const signable = { key: { cutId }, hash, subject: `the data cut “${name}”` };
    demandShown(signable, shownHash);
    const unblinding = await unblind(scope, "release", confirmUnblinding);
    if (isBlind && unplanned.length > 0 && !confirmNoPlan) {
      const names = unplanned.map((target) => `“${target.name}”`).join(", ");
      throw invalidField(
        "confirmNoPlan",
        `No plan is locked for ${names}, so every such analysis will be post hoc. Confirm to go on.`,
      );
    }
    await scope.tx.release.create({ data: { cutId, authorId: scope.actor.id } });
    await notify(scope, "team", { kind: "released" });
    return doneIfAny(undefined, [
      await addSignature(scope, signable, { meaning: "release", reason: "", hasSeenOutcomes: !isBlind }),
      { type: "cut.released", cutId, cut: name },
      ...unblinding,
      ...(await discloseWork(scope, { id: cutId, name })),
      ...(await resultEvents(scope.tx, { cutRevision: { cutId } })),
      ...(await runPlansInForce(scope, cutId)),
    ]);
  },
});
