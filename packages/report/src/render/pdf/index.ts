import type { Content, TDocumentDefinitions } from "pdfmake/interfaces";
import { PRINT_COLOURS } from "../../charts/colours";
import { requireInstalled } from "../../installed";
import type { Document } from "../../model";
import { FACES, latinFace } from "../print/fonts";
import { PAGE } from "../print/paper";
import { typeset } from "../typeset";
import { contentsPages, footer, header, titlePage } from "./furniture";
import { pdfContent } from "./pieces";

// What pdfmake has gained since its types were written.
type Files = { sharedVirtualfs: { writeFileSync(name: string, content: Buffer): void } };
declare module "pdfmake/interfaces" {
  interface Style {
    lineHeightMode?: "css";
  }
}

const pdfmake: typeof import("pdfmake") & Files = requireInstalled("pdfmake");

// Every font is handed over as bytes, and a document has no other resource.
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy(() => false);

/** Each font file is a family of its own. */
function registerFonts(): void {
  for (const { name, bytes } of FACES.values()) {
    pdfmake.sharedVirtualfs.writeFileSync(name, bytes);
    pdfmake.addFonts({ [name]: { normal: name } });
  }
}

const onNewPage = (stack: Content[]): Content[] => (stack.length > 0 ? [{ stack, pageBreak: "before" }] : []);

export async function renderPdf(document: Document): Promise<Uint8Array> {
  const set = typeset(document);
  const font = latinFace({ family: "sans" }).name;
  const definition: TDocumentDefinitions = {
    version: "1.7",
    language: "en",
    displayTitle: true,
    info: {
      title: set.title,
      subject: set.subtitle,
      creator: "Priorwork",
      creationDate: new Date(document.date),
    },
    pageSize: { width: PAGE.width, height: PAGE.height },
    pageMargins: [PAGE.side, PAGE.top, PAGE.side, PAGE.bottom],
    defaultStyle: { font, color: PRINT_COLOURS.text, lineHeight: 1.25, lineHeightMode: "css" },
    content: [titlePage(set), onNewPage(contentsPages(set)), onNewPage(pdfContent(set.body))],
    header: (page) => (page > 1 ? header(set) : []),
    footer: (page, pages) => footer(set, page, pages),
    watermark: set.draft ? { text: "DRAFT", font, fontSize: 130, opacity: 0.05 } : undefined,
  };
  // The margins are set during layout, but their fonts must be known before it.
  header(set);
  footer(set, 1, 1);
  registerFonts();
  return pdfmake.createPdf(definition).getBuffer();
}
