import type { Transaction } from "@priorwork/db";
import { appendEvent } from "../audit/chain";
import type { ResultOf } from "../tasks";
import { sha256 } from "../use-case";

/** Records what the worker rendered, for good. The caller holds the project's chain. */
export async function storeCopy(
  tx: Transaction,
  { projectId, signatureId, format }: ResultOf<"renderCopy">,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<void> {
  const {
    id: documentId,
    subject,
    version,
  } = await tx.signedDocument.findFirstOrThrow({
    where: { signatures: { some: { id: signatureId } } },
    select: { id: true, subject: true, version: { select: { targetId: true } } },
  });
  const hash = sha256(bytes);
  await tx.documentFile.createMany({ data: { signatureId, format, bytes, hash, size: bytes.length } });
  const event = {
    type: "document.stored" as const,
    ...version,
    documentId,
    signatureId,
    subject,
    format,
    hash,
  };
  await appendEvent(tx, { chain: projectId, event, actor: null });
}
