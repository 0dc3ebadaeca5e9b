import { type DocumentChoice, documentChoice } from "@priorwork/domain/documents";
import { gapsOf } from "@priorwork/domain/review";
import { withSignatures } from "@priorwork/report/documents";
import { readCutStates } from "../cuts/read-cuts";
import { readSignatures } from "../review/signatures";
import { readStoredDesign } from "../runs/read-design";
import { findTarget } from "../targets/read-targets";
import { kept, member, type ProjectScope, query } from "../use-case";
import { compose, type Composed } from "./compose";
import { asRecorded, openVersions, type Versions } from "./read-versions";
import { readSigning } from "./sign-document";

/** Newest first, as are each one's copies. */
async function readSigned(scope: ProjectScope, targetId: string) {
  const { tx } = scope;
  const documents = await tx.signedDocument.findMany({
    where: { version: { targetId } },
    orderBy: { createdAt: "desc" },
    select: { id: true, subject: true, hash: true },
  });
  const signed = [];
  for (const document of documents) {
    const copies = await tx.signature.findMany({
      where: { documentId: document.id },
      orderBy: { position: "desc" },
      select: {
        id: true,
        createdAt: true,
        files: { orderBy: { format: "desc" }, select: { format: true, hash: true } },
      },
    });
    signed.push({
      ...document,
      signatures: await readSignatures(scope, { documentId: document.id }),
      copies: copies.map(({ id: signatureId, createdAt: at, files }) => ({ signatureId, at, files })),
    });
  }
  return signed;
}

async function asShown(scope: ProjectScope, composed: Composed) {
  const { document, hash, subject, methods, cut } = composed;
  const { signatures, whyNot: whyNotSign } = await readSigning(scope, composed);
  const shown = withSignatures(document, hash, asRecorded(signatures));
  return { document: shown, hash, subject, methods, closed: cut?.sealed ?? false, signatures, whyNotSign };
}

/** A plan is the same for every member, and holds no outcomes. */
function composeOnce(scope: ProjectScope, versions: Versions, choice: DocumentChoice) {
  const write = () => compose(scope, versions, choice);
  return choice.kind === "plan" ? kept(scope, `plan ${choice.targetId} ${choice.number}`, write) : write();
}

/**
 * By default it is of the version in force or else the latest: its report once there is one on an open cut, and until
 * then its plan.
 */
export const getDocument = query({
  input: documentChoice.partial({ number: true, kind: true }),
  allow: member("read"),
  async run(scope, { projectId, targetId, ...wanted }) {
    await findTarget(scope, targetId);
    const record = await openVersions(scope, targetId);
    const versions = Object.entries(record.labels.targets[targetId]?.versions ?? {})
      .map(([number, { label }]) => ({ number: Number(number), label: { kind: label.kind } }))
      .toReversed();
    const number = wanted.number ?? record.inForce ?? versions[0]?.number;
    if (number === undefined) return null;
    const cuts = (await readCutStates(scope)).flatMap(({ id, name, sealed, readable }) =>
      readable ? { id, name, sealed } : [],
    );
    const cutId = wanted.cutId ?? cuts.at(-1)?.id;
    const kind = wanted.kind ?? (cuts.some(({ id, sealed }) => id === cutId && !sealed) ? "report" : "plan");
    let choice = { projectId, targetId, kind, number, cutId };
    let composed = await composeOnce(scope, record, choice);
    if (typeof composed === "string" && kind === "report" && !wanted.kind) {
      choice = { ...choice, kind: "plan" };
      composed = await composeOnce(scope, record, choice);
    }
    const chosen = await record.version(number);
    return {
      choice,
      versions,
      inForce: record.inForce,
      isBlind: record.labels.isBlind,
      cuts,
      gaps: gapsOf(chosen, await readStoredDesign(scope, chosen, record.labels)),
      made: typeof composed === "string" ? null : await asShown(scope, composed),
      /** Why none is made. */
      reason: typeof composed === "string" ? composed : null,
      signed: await readSigned(scope, targetId),
    };
  },
});
