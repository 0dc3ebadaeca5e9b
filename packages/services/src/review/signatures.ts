import type { Prisma } from "@priorwork/db";
import { can } from "@priorwork/domain/access";
import type { AuditEvent } from "@priorwork/domain/audit";
import type { SignatureMeaning } from "@priorwork/domain/review";
import { conflict, kept, type ProjectScope } from "../use-case";
import type { SigningScope } from "./signing";

/** A further kind of thing to sign needs a column in `Signature`, a member here and a case in `findSigned`. */
export type Signable = {
  key: { versionId: string } | { runId: string } | { cutId: string } | { documentId: string };
  hash: string;
  /** As it follows a verb, such as "version 2 of “Mortality”". */
  subject: string;
  targetId?: string;
};

export const versionInWords = (number: number, target: string) => `version ${number} of “${target}”`;

export function demandShown({ hash, subject }: Pick<Signable, "hash" | "subject">, shownHash: string): void {
  if (hash !== shownHash) {
    throw conflict(
      `The page showed other content than that of ${subject}. Nothing was signed. Reload it, and read it again.`,
    );
  }
}

type Statement = {
  meaning: SignatureMeaning;
  reason: string;
  hasSeenOutcomes: boolean;
  alone?: boolean;
  requestId?: string;
  withdrawsId?: string;
};

export async function addSignature(
  { tx, actor, role, method }: SigningScope,
  { key, hash, ...about }: Signable,
  { alone = false, ...statement }: Statement,
): Promise<AuditEvent> {
  const signer = { signerId: actor.id, signerName: actor.name, signerRole: role };
  const { id: signatureId } = await tx.signature.create({
    data: { ...key, signedHash: hash, ...statement, alone, method, ...signer },
  });
  const { requestId: _requestId, ...stated } = statement;
  const documentId = "documentId" in key ? key.documentId : undefined;
  return { type: "signature.added", signatureId, ...about, documentId, hash, role, ...stated, alone, method };
}

/** Oldest first. A withdrawal appears on the signature that it withdraws. */
export async function readSignatures(scope: ProjectScope, where: Prisma.SignatureWhereInput) {
  const { tx, actor, role, archived } = scope;
  const rows = await kept(scope, `signatures ${JSON.stringify(where)}`, () =>
    tx.signature.findMany({
      where: { ...where, withdrawsId: null },
      orderBy: { position: "asc" },
      include: { withdrawnBy: true },
    }),
  );
  return rows.map(({ id, runId, signerId, meaning, alone, withdrawnBy, ...row }) => ({
    id,
    runId,
    signerId,
    isMine: signerId === actor.id,
    name: row.signerName,
    role: row.signerRole,
    at: row.createdAt,
    meaning,
    comment: row.reason,
    sawOutcomes: row.hasSeenOutcomes,
    alone,
    method: row.method,
    hash: row.signedHash,
    withdrawn: withdrawnBy && { at: withdrawnBy.createdAt, reason: withdrawnBy.reason },
    mayWithdraw:
      signerId === actor.id && !withdrawnBy && meaning !== "release" && can(role, "sign") && !archived,
  }));
}

export type ShownSignature = Awaited<ReturnType<typeof readSignatures>>[number];
