// A file is asked for, rendered by the worker, and then downloaded. No transaction waits for it.
import {
  DOCUMENT_NAMES,
  type DocumentFormat,
  documentFileInput,
  type DocumentKind,
  prepareCopyInput,
  prepareDocumentInput,
} from "@priorwork/domain/documents";
import { withSignatures } from "@priorwork/report/documents";
import type { z } from "zod";
import { readCuts, sealedNotice } from "../cuts/read-cuts";
import { doneOn } from "../cuts/sealed-work";
import { enqueue, readJob, readJobInput } from "../jobs/enqueue";
import type { ResultOf } from "../tasks";
import {
  type Caller,
  command,
  conflict,
  done,
  forbidden,
  found,
  member,
  type ProjectScope,
  query,
  sha256,
  unrecorded,
} from "../use-case";
import { compose } from "./compose";
import { copySlot, findLastSignature, inProjectOf } from "./copies";
import { openVersions } from "./read-versions";

const allow = member("export");
const STORED = { state: "done", message: null } as const;

const fileName = (kind: DocumentKind, number: number, mark: string, format: DocumentFormat) =>
  `${DOCUMENT_NAMES[kind].toLowerCase().replace(" ", "-")}-v${number}-${mark}.${format}`;

/** A draft is its asker's alone, so nobody else learns of a closed report's job. */
const draftsOf = ({ projectId, actor }: ProjectScope) => `draft/${projectId}/${actor.id}/`;

const findDraft = (scope: ProjectScope, id: string, format: DocumentFormat) => ({
  where: { id, slot: { startsWith: draftsOf(scope), endsWith: `/${format}` } },
});

const findCopy = (scope: ProjectScope, id: string) =>
  scope.tx.signature.findFirst({
    where: { id, document: inProjectOf(scope) },
    select: {
      document: {
        select: { kind: true, subject: true, version: { select: { number: true, targetId: true } } },
      },
    },
  });

/** A copy's job is deleted when its file is stored. */
async function readCopyState({ tx }: ProjectScope, signatureId: string, format: DocumentFormat) {
  const job = await readJob(tx, copySlot(signatureId, format), "renderCopy");
  return job ? { state: job.state, message: job.message } : STORED;
}

/** Says how far a signed copy is, and asks for it again if its job failed. */
export const prepareCopy = command({
  input: prepareCopyInput,
  allow,
  async run(scope, { signatureId: fileId, format }) {
    found(await findCopy(scope, fileId), "document");
    const slot = copySlot(fileId, format);
    const waiting = await readJobInput(scope.tx, slot, "renderCopy");
    if (waiting) await enqueue(scope.tx, slot, "renderCopy", waiting.input);
    return unrecorded({ fileId, ...(await readCopyState(scope, fileId, format)) });
  },
});

const write = query({
  input: prepareDocumentInput,
  allow,
  async run(scope, choice) {
    const composed = await compose(scope, await openVersions(scope, choice.targetId), choice);
    if (typeof composed === "string") throw conflict(composed);
    const signature = await findLastSignature(scope.tx, {
      versionId: composed.version.id,
      hash: composed.hash,
    });
    return { ...composed, signatureId: signature?.id };
  },
});

/** Asks for a document's file: its latest signed copy if it has one, or else a draft. Asking again changes nothing. */
export async function prepareDocument(caller: Caller, typed: z.input<typeof prepareDocumentInput>) {
  const { document, hash, subject, cut, signatureId } = await write(caller, typed);
  if (signatureId) return prepareCopy(caller, { ...typed, signatureId });
  return command({
    input: prepareDocumentInput,
    allow,
    async run(scope, { targetId, kind, number, format }) {
      const name = fileName(kind, number, cut?.sealed ? "CLOSED" : "draft", format);
      const {
        id: fileId,
        state,
        message,
      } = await enqueue(scope.tx, `${draftsOf(scope)}${targetId}/${kind}/${format}`, "renderDraft", {
        files: [],
        document: withSignatures(document, hash, []),
        format,
        about: { name, subject, targetId, cutId: cut?.id ?? null },
      });
      return unrecorded({ fileId, state, message });
    },
  })(caller, typed);
}

export const getDocumentFile = query({
  input: documentFileInput,
  allow,
  async run(scope, { fileId, format }) {
    if (await findCopy(scope, fileId)) return readCopyState(scope, fileId, format);
    const select = { state: true, message: true };
    return found(await scope.tx.job.findFirst({ ...findDraft(scope, fileId, format), select }), "document");
  },
});

const notReady = () => conflict("This file is not ready yet.");

export const downloadDocument = command({
  input: documentFileInput,
  allow,
  async run(scope, { fileId, format }) {
    const { tx } = scope;
    const download = { type: "document.downloaded", format } as const;
    const copy = (await findCopy(scope, fileId))?.document;
    if (copy) {
      const file = await tx.documentFile.findFirst({ where: { signatureId: fileId, format } });
      if (!file) throw notReady();
      const {
        kind,
        subject,
        version: { number, targetId },
      } = copy;
      const name = fileName(kind, number, file.hash.slice(0, 8), format);
      return done(
        { name, bytes: file.bytes },
        { ...download, targetId, subject, hash: file.hash, signed: true },
      );
    }
    const { result, attachment: bytes } = found(
      await tx.job.findFirst(findDraft(scope, fileId, format)),
      "document",
    );
    if (!result || !bytes) throw notReady();
    const { name, cutId, ...about }: ResultOf<"renderDraft"> = JSON.parse(result);
    // The asker's role may have changed since.
    const [cut] = cutId ? await readCuts(scope, cutId) : [];
    if (cut && !cut.readable) throw forbidden(sealedNotice(cut));
    return doneOn(scope, cut, { name, bytes }, { ...download, ...about, hash: sha256(bytes), signed: false });
  },
});
