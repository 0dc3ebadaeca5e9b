// Each signature on a document, and each withdrawal, freezes a copy that prints the signatures so far.
import type { Transaction } from "@priorwork/db";
import { DOCUMENT_FORMATS, type DocumentFormat } from "@priorwork/domain/documents";
import { withSignatures } from "@priorwork/report/documents";
import type { Document } from "@priorwork/report/model";
import { enqueue } from "../jobs/enqueue";
import { readSignatures, type Signable } from "../review/signatures";
import { found, type ProjectScope, unpack } from "../use-case";
import { asRecorded } from "./read-versions";

export const copySlot = (signatureId: string, format: DocumentFormat) => `copy/${signatureId}/${format}`;

export const inProjectOf = ({ projectId }: ProjectScope) => ({
  version: { analysis: { target: { projectId } } },
});

export const findLastSignature = (
  tx: Transaction,
  document: { id: string } | { versionId: string; hash: string },
) => tx.signature.findFirst({ where: { document }, orderBy: { position: "desc" }, select: { id: true } });

/** Asks the worker for the copy that goes with the signature that has just been added. */
export async function orderCopy(scope: ProjectScope, documentId: string): Promise<void> {
  const { tx, projectId } = scope;
  const { content, hash } = await tx.signedDocument.findUniqueOrThrow({ where: { id: documentId } });
  const { id: signatureId } = found(await findLastSignature(tx, { id: documentId }), "signature");
  const signatures = asRecorded(await readSignatures(scope, { documentId }));
  const document = withSignatures(unpack<Document>(content), hash, signatures);
  for (const format of DOCUMENT_FORMATS) {
    const about = { projectId, signatureId, format };
    await enqueue(tx, copySlot(signatureId, format), "renderCopy", { files: [], document, format, about });
  }
}

export async function findSignableDocument({ tx }: ProjectScope, documentId: string) {
  const { hash, subject, version } = await tx.signedDocument.findUniqueOrThrow({
    where: { id: documentId },
    select: { hash: true, subject: true, version: { select: { targetId: true, number: true } } },
  });
  const signable: Signable = { key: { documentId }, hash, subject, targetId: version.targetId };
  return { signable, version };
}
