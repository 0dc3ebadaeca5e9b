import type { DocumentFormat } from "@priorwork/domain/documents";
import type { Document } from "@priorwork/report/model";
import type { Output, Reads } from "./task";

// Each renderer is loaded when it is first needed: most jobs need none.
const RENDERERS: Record<DocumentFormat, (document: Document) => Promise<Uint8Array>> = {
  html: async (document) => (await import("@priorwork/report/html")).renderHtml(document),
  pdf: async (document) => (await import("@priorwork/report/pdf")).renderPdf(document),
  docx: async (document) => (await import("@priorwork/report/word")).renderWord(document),
};

type Order<About> = Reads & { document: Document; format: DocumentFormat; about: About };

/** `about` comes back as the result, for whoever takes the file. */
async function render<About>({ document, format, about }: Order<About>): Promise<Output<About>> {
  return { result: about, attachment: new Uint8Array(await RENDERERS[format](document)) };
}

export const renderDraft = render<{ name: string; subject: string; targetId: string; cutId: string | null }>;
export const renderCopy = render<{ projectId: string; signatureId: string; format: DocumentFormat }>;
