import type { Content } from "pdfmake/interfaces";
import { PRINT_COLOURS } from "../../charts/colours";
import { latinFace } from "../print/fonts";
import { PAGE, SIZES, TEXT_WIDTH } from "../print/paper";
import { DRAFT_NOTICE, plain, type Titled, type Typeset } from "../typeset";
import { pdfContent } from "./pieces";
import { RULED } from "./tables";
import { type Setting, textNode } from "./text";

const line = (text: string, setting: Setting) => textNode(plain(text), { family: "sans", ...setting });

export function titlePage({ title, subtitle, draft, front }: Typeset): Content[] {
  return [
    { ...line(title, { size: SIZES.title, bold: true }), margin: [0, 110, 0, 8] },
    { ...line(subtitle, { size: SIZES.subtitle, colour: PRINT_COLOURS["text-muted"] }), marginBottom: 28 },
    draft ? { ...line(DRAFT_NOTICE, { bold: true, colour: PRINT_COLOURS.danger }), marginBottom: 14 } : [],
    ...pdfContent(front),
  ];
}

const PAGE_WIDTH = 28;

/** The gap is above each list, since one below the last could spill over and make a blank page. */
function listOf(
  title: string,
  entries: (Titled & { level?: number })[],
  numberWidth: number,
  above = 20,
): Content[] {
  if (entries.length === 0) return [];
  const width = TEXT_WIDTH - numberWidth - PAGE_WIDTH;
  const body = entries.map(({ number, label, title, anchor, level }) => {
    const cell = (text: string) => ({
      ...line(text, { size: SIZES.caption, bold: level === 1, width }),
      linkToDestination: anchor,
    });
    const font = latinFace({ family: "sans", bold: level === 1 }).name;
    const page = { pageReference: anchor, font, fontSize: SIZES.caption, alignment: "right" as const };
    return [cell(level ? number : label), cell(title), page];
  });
  return [
    { ...line(title, { size: 14, bold: true }), marginTop: above, marginBottom: 7 },
    {
      table: { widths: [numberWidth, width, PAGE_WIDTH], body, dontBreakRows: true },
      layout: {
        ...RULED,
        hLineColor: () => PRINT_COLOURS["chart-grid"],
        paddingLeft: () => 0,
        paddingRight: () => 0,
        paddingTop: () => 2,
        paddingBottom: () => 2,
      },
    },
  ];
}

export const contentsPages = ({ contents: { headings, tables, figures } }: Typeset): Content[] => [
  ...listOf("Contents", headings, 36, 0),
  ...listOf("Tables", tables, 54),
  ...listOf("Figures", figures, 54),
];

const SMALL = { size: SIZES.margin, colour: PRINT_COLOURS["text-muted"] };
const CORNER = 80;

const withCorner = (left: Content, right: ReturnType<typeof line>, top: number): Content => ({
  columns: [
    { stack: [left], width: TEXT_WIDTH - CORNER },
    { ...right, alignment: "right", width: CORNER },
  ],
  margin: [PAGE.side, top, PAGE.side, 0],
});

export const header = ({ runningHead, draft }: Typeset): Content =>
  withCorner(
    line(runningHead, SMALL),
    line(draft ? DRAFT_NOTICE : "", { ...SMALL, bold: true, colour: PRINT_COLOURS.danger }),
    40,
  );

export const footer = ({ runningFoot }: Typeset, page: number, pages: number): Content =>
  withCorner(
    runningFoot.map((text) => line(text, SMALL)),
    line(`Page ${page} of ${pages}`, SMALL),
    16,
  );
