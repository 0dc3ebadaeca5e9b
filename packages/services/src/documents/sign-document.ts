import { signDocumentInput } from "@priorwork/domain/documents";
import { isIndependent } from "@priorwork/domain/review";
import { attest } from "../review/attest";
import { whyRunUnsignable } from "../review/convergence";
import { readRounds } from "../review/read-rounds";
import { readTeam } from "../review/read-team";
import { whyNotEndorse } from "../review/sign-run";
import { addSignature, demandShown, readSignatures } from "../review/signatures";
import { signing } from "../review/signing";
import { conflict, doneIfAny, invalidField, type ProjectScope } from "../use-case";
import { compose, type Composed } from "./compose";
import { findSignableDocument, orderCopy } from "./copies";
import { openVersions } from "./read-versions";

/** The signatures on exactly this content, and why the reader cannot add one. The page and the command judge alike. */
export async function readSigning(scope: ProjectScope, { version, hash, cut, runId }: Composed) {
  if (cut?.sealed)
    return {
      signatures: [],
      alone: false,
      whyNot: "A closed report cannot be signed until its cut is released.",
    };
  const { id: targetId } = version.target;
  const signatures = await readSignatures(scope, { document: { versionId: version.id, hash } });
  const team = await readTeam(
    scope,
    { targetId, number: version.number },
    await readRounds(scope.tx, { id: targetId }),
  );
  const whyNot = scope.archived
    ? "This project is archived."
    : version.labels.label.kind === "draft"
      ? `Version ${version.number} is not locked. It must be approved before its plan is signed.`
      : (runId && (await whyRunUnsignable(scope, runId))) || whyNotEndorse(scope, team, signatures);
  return { signatures, alone: !team.some(isIndependent), whyNot };
}

export const signDocument = signing({
  input: signDocumentInput,
  permission: "sign",
  async run(scope, input) {
    const { targetId, kind, meaning, comment: reason, hasSeenOutcomes } = input;
    const composed = await compose(scope, await openVersions(scope, targetId), input);
    if (typeof composed === "string") throw conflict(composed);
    const { version, runId, subject, content, hash } = composed;
    demandShown(composed, input.hash);
    const { whyNot, alone } = await readSigning(scope, composed);
    if (whyNot) throw conflict(whyNot);
    if (kind === "report" && !hasSeenOutcomes) {
      throw invalidField(
        "hasSeenOutcomes",
        "This report shows the trial's outcomes, so whoever signs it has seen them.",
      );
    }
    const attested = await attest(scope, input);

    const key = { versionId: version.id, hash };
    const select = { id: true };
    const { id: documentId } =
      (await scope.tx.signedDocument.findFirst({ where: key, select })) ??
      (await scope.tx.signedDocument.create({ data: { ...key, runId, kind, subject, content }, select }));
    const { signable } = await findSignableDocument(scope, documentId);
    const signed = await addSignature(scope, signable, { meaning, reason, hasSeenOutcomes, alone });
    await orderCopy(scope, documentId);
    return doneIfAny({ documentId }, [...attested, signed]);
  },
});
