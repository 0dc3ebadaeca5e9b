import {
  Document as WordFile,
  type FileChild,
  Footer,
  Header,
  Packer,
  PageNumber,
  Paragraph,
  TextRun,
} from "docx";
import { TextWatermark } from "docx/watermarks";
import { PRINT_COLOURS } from "../../charts/colours";
import type { Document } from "../../model";
import { PAGE } from "../print/paper";
import { DRAFT_NOTICE, type Typeset, typeset } from "../typeset";
import { contentsPages } from "./contents";
import { estimatePages } from "./pages";
import { startRasterizer } from "./picture";
import { wordContent } from "./pieces";
import { repeatable } from "./repeatable";
import { FONTS, hex, NUMBERING, STYLES, twips } from "./styles";
import { textRuns } from "./text";

const titlePage = ({ title, subtitle, draft, front }: Typeset): FileChild[] => [
  new Paragraph({ heading: "Title", children: textRuns(title) }),
  new Paragraph({ style: "Subtitle", children: textRuns(subtitle) }),
  ...(draft ? [new Paragraph({ style: "Draft", text: DRAFT_NOTICE })] : []),
  ...front.flatMap((piece, index) => wordContent(piece, index)),
];

function margins({ runningHead, runningFoot: [version, hash], draft }: Typeset, hasHead: boolean) {
  const notice = textRuns(`\t${DRAFT_NOTICE}`, { bold: true, color: hex(PRINT_COLOURS.danger) });
  const head = hasHead ? [...textRuns(runningHead), ...(draft ? notice : [])] : [];
  const mark = draft ? [new TextWatermark({ text: "DRAFT", font: FONTS.sans, opacity: 0.2 })] : [];
  const page = new TextRun({ children: ["Page ", PageNumber.CURRENT, " of ", PageNumber.TOTAL_PAGES] });
  const foot = [[...textRuns(`${version}\t`), page], textRuns(hash)];
  return {
    headers: {
      default: new Header({ children: [new Paragraph({ style: "Header", children: [...head, ...mark] })] }),
    },
    footers: {
      default: new Footer({ children: foot.map((children) => new Paragraph({ style: "Footer", children })) }),
    },
  };
}

const SHEET = {
  size: { width: twips(PAGE.width), height: twips(PAGE.height) },
  margin: {
    top: twips(PAGE.top),
    bottom: twips(PAGE.bottom),
    left: twips(PAGE.side),
    right: twips(PAGE.side),
    header: twips(40),
    footer: twips(40),
  },
};

export async function renderWord(document: Document): Promise<Uint8Array> {
  const set = typeset(document);
  await startRasterizer();
  const body = set.body.flatMap((piece, index) => wordContent(piece, set.front.length + index));
  const file = new WordFile({
    title: set.title,
    subject: set.subtitle,
    creator: "Priorwork",
    lastModifiedBy: "Priorwork",
    styles: STYLES,
    numbering: NUMBERING,
    pageNumbers: () => ({ bookmarks: estimatePages(set) }),
    sections: [titlePage(set), contentsPages(set), body].map((children, index) => ({
      properties: { page: SHEET },
      ...margins(set, index > 0),
      children,
    })),
  });
  return repeatable(await Packer.toBuffer(file), new Date(document.date));
}
