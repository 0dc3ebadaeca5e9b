import { z } from "zod";
import { event, number, target, text } from "../define-event";

const draft = z.strictObject({ ...target, version: number, hash: text });

// Administrators read the trail of accounts, so it knows an imported record only by its hash.
const imported = { importId: text, hash: text };
const reader = { ...imported, userId: text, name: text };
const named = ({ hash }: { hash: string }) => `the imported record ${hash}`;

export const exportEvents = [
  event(
    "bundle.exported",
    { files: z.boolean(), drafts: z.array(draft) },
    (e) => `exported the record as a bundle, ${e.files ? "with" : "without"} participants' files`,
  ),
];

export const importEvents = [
  event("import.added", { ...imported, key: text }, (e) => `added ${named(e)}, signed by the key ${e.key}`),
  event("import.shared", reader, (e) => `let ${e.name} read ${named(e)}`),
  event("import.unshared", reader, (e) => `ended the access of ${e.name} to ${named(e)}`),
  event("import.downloaded", imported, (e) => `downloaded ${named(e)}, or a document in it`),
  event("import.deleted", imported, (e) => `deleted ${named(e)}`),
];
