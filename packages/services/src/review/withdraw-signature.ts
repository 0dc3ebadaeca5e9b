import type { Signature } from "@priorwork/db";
import type { AuditEvent } from "@priorwork/domain/audit";
import { withdrawInput } from "@priorwork/domain/review";
import { readUnblinding } from "../cuts/blinding";
import { findSignableDocument, orderCopy } from "../documents/copies";
import { notify } from "../notifications/notify";
import { findTarget } from "../targets/read-targets";
import { conflict, doneIfAny, forbidden, found, type ProjectScope } from "../use-case";
import { readRounds, reviewIn } from "./read-rounds";
import { findSignableRun } from "./sign-run";
import { addSignature, type Signable, versionInWords } from "./signatures";
import { signing } from "./signing";

/** What a signature is on, and the version that this belongs to. */
async function findSigned(
  scope: ProjectScope,
  { versionId, runId, documentId, signedHash: hash }: Signature,
) {
  if (documentId) return findSignableDocument(scope, documentId);
  if (runId) return findSignableRun(scope, runId);
  if (!versionId) throw conflict("A release cannot be withdrawn: the team has been shown the outcomes.");
  const select = { targetId: true, number: true };
  const version = await scope.tx.version.findUniqueOrThrow({ where: { id: versionId }, select });
  const { id: targetId, definition } = await findTarget(scope, version.targetId);
  const subject = versionInWords(version.number, definition.name);
  const signable: Signable = { key: { versionId }, hash, subject, targetId };
  return { signable, version };
}

export const withdrawSignature = signing({
  input: withdrawInput,
  permission: "sign",
  async run(scope, { projectId, signatureId: id, reason }) {
    const { tx, actor } = scope;
    const inProject = { analysis: { target: { projectId } } };
    const signature = found(
      await tx.signature.findFirst({
        where: {
          id,
          withdrawsId: null,
          OR: [
            { version: inProject },
            { run: { version: inProject } },
            { document: { version: inProject } },
            { cut: { projectId } },
          ],
        },
        include: { withdrawnBy: true },
      }),
      "signature",
    );
    if (signature.signerId !== actor.id) throw forbidden("Only its signer can withdraw a signature.");
    if (signature.withdrawnBy) throw conflict("This signature has been withdrawn already.");
    const { signable, version } = await findSigned(scope, signature);
    const { targetId, number } = version;
    const isLocked = async () => reviewIn(await readRounds(tx, { id: targetId }), number).state === "locked";

    const wasLocked = await isLocked();
    const hasSeenOutcomes = (await readUnblinding(scope)) !== null;
    const events: AuditEvent[] = [
      await addSignature(scope, signable, {
        meaning: "withdrawal",
        reason,
        hasSeenOutcomes,
        withdrawsId: id,
      }),
    ];
    if (signature.documentId) await orderCopy(scope, signature.documentId);
    if (wasLocked && !(await isLocked())) {
      const { name: target } = (await findTarget(scope, targetId)).definition;
      events.push({ type: "version.unlocked", targetId, target, version: number, reason });
    }
    await notify(scope, { may: "sign" }, { kind: "signatureWithdrawn", targetId, version: number });
    return doneIfAny(undefined, events);
  },
});
