import { z } from "zod";
import { DOCUMENT_FORMATS, FORMAT_NAMES } from "../../documents";
import { event, text } from "../define-event";

const file = { targetId: text, subject: text, format: z.enum(DOCUMENT_FORMATS), hash: text };

export const documentEvents = [
  event(
    "document.stored",
    { ...file, documentId: text, signatureId: text },
    (e) => `stored a signed copy of ${e.subject} as ${FORMAT_NAMES[e.format]}`,
    { automatic: true },
  ),
  event(
    "document.downloaded",
    { ...file, signed: z.boolean() },
    (e) =>
      `downloaded ${e.signed ? "a signed copy" : "a draft"} of ${e.subject} as ${FORMAT_NAMES[e.format]}`,
  ),
];
