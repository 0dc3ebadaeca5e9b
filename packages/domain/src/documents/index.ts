import { z } from "zod";
import { id, inProject, inVersion } from "../records";
import { endorsement } from "../review/inputs";

export const DOCUMENT_KINDS = ["plan", "report"] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];
export const DOCUMENT_NAMES: Record<DocumentKind, string> = {
  plan: "Analysis plan",
  report: "Results report",
};

export const DOCUMENT_FORMATS = ["pdf", "docx", "html"] as const;
export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];
export const FORMAT_NAMES: Record<DocumentFormat, string> = { pdf: "PDF", docx: "Word", html: "HTML" };

/** A report is of one cut's latest revision. A plan ignores `cutId`. */
export const documentChoice = inVersion.extend({ kind: z.enum(DOCUMENT_KINDS), cutId: id.optional() });
export type DocumentChoice = z.output<typeof documentChoice>;

export const signDocumentInput = documentChoice.extend(endorsement);

const format = z.enum(DOCUMENT_FORMATS);
export const prepareDocumentInput = documentChoice.extend({ format });
export const prepareCopyInput = inProject.extend({ signatureId: id, format });

/** A draft's `fileId` is its job's, and a signed copy's is its signature's. */
export const documentFileInput = inProject.extend({ fileId: id, format: z.string().pipe(format) });
