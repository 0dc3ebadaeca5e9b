import {
  Bookmark,
  type FileChild,
  HeadingLevel,
  Paragraph,
  type ParagraphChild,
  SequentialIdentifier,
  TableRow,
} from "docx";
import { startsRightToLeft } from "../characters";
import type { Target } from "../numbering";
import { SIZES, TEXT_WIDTH, TONES } from "../print/paper";
import { layOutTable } from "../print/table-layout";
import type { Grid, Piece, Span, Titled } from "../typeset";
import { equation } from "./equation";
import { pictureOf } from "./picture";
import { FONTS, hex } from "./styles";
import { cellOf, dataTable, definitionsTable, tableOf } from "./tables";
import { runsOf, textRuns } from "./text";

const NUMBER_WIDTH = 36;

const marked = ({ anchor }: Target, children: ParagraphChild[]) => new Bookmark({ id: anchor, children });
const counted = (target: Target, series: string) => marked(target, [new SequentialIdentifier(series)]);

const captionOf = (caption: Titled, series: string) =>
  new Paragraph({
    style: "Caption",
    children: [...textRuns(`${series} `), counted(caption, series), ...textRuns(`. ${caption.title}`)],
  });

/** Word joins tables that have no paragraph between them. */
const closing = (note?: Span[]) =>
  new Paragraph(note ? { style: "Note", children: runsOf(note) } : { style: "AfterTable" });

function tablesOf(grid: Grid): FileChild[] {
  const { caption } = grid;
  return layOutTable(grid).flatMap((part, index, parts) => {
    const note = index === parts.length - 1 ? grid.note : undefined;
    const continued = ({ title }: Titled, target: Target) =>
      new Paragraph({
        style: "Caption",
        children: [
          ...runsOf([{ kind: "reference", text: target.label, target }]),
          ...textRuns(`. ${title} (continued)`),
        ],
      });
    const title = caption ? [index === 0 ? captionOf(caption, "Table") : continued(caption, caption)] : [];
    return [...title, dataTable(part, note !== undefined), closing(note)];
  });
}

/** Word sets an equation at full size only if it is alone in its paragraph, so its number needs a cell. */
function formulaOf(tex: string, target?: Target): FileChild[] {
  const formula = new Paragraph({ alignment: "center", children: [equation(tex)] });
  if (!target) return [formula];
  const number = new Paragraph({
    alignment: "right",
    children: [...textRuns("("), counted(target, "Equation"), ...textRuns(")")],
  });
  const cells = [
    cellOf(formula, TEXT_WIDTH - NUMBER_WIDTH),
    cellOf(number, NUMBER_WIDTH, { verticalAlign: "center" }),
  ];
  return [
    tableOf([TEXT_WIDTH - NUMBER_WIDTH, NUMBER_WIDTH], [new TableRow({ children: cells, cantSplit: true })]),
  ];
}

/** `place` is the piece's own number in the document: each list counts from 1. */
export function wordContent(piece: Piece, place: number): FileChild[] {
  switch (piece.kind) {
    case "heading":
      return [
        new Paragraph({
          heading: HeadingLevel[`HEADING_${piece.level}`],
          numbering: { reference: "sections", level: piece.level - 1 },
          children: [marked(piece, textRuns(piece.title))],
        }),
      ];
    case "paragraph":
      return [new Paragraph({ children: runsOf(piece.spans) })];
    case "quotation":
      return piece.paragraphs.map(
        (text) =>
          new Paragraph({
            style: "Quote",
            bidirectional: startsRightToLeft(text) || undefined,
            children: textRuns(text),
          }),
      );
    case "list": {
      const numbering = piece.ordered
        ? { reference: "steps", level: 0, instance: place }
        : { reference: "bullets", level: 0 };
      return piece.items.map((item) => new Paragraph({ numbering, children: runsOf(item) }));
    }
    case "references":
      return piece.entries.map(
        ({ target, spans }) =>
          new Paragraph({
            style: "Bibliography",
            numbering: { reference: "references", level: 0 },
            children: [marked(target, []), ...runsOf(spans)],
          }),
      );
    case "definitions":
      return [definitionsTable(piece), closing()];
    case "callout": {
      const look = {
        font: FONTS.sans,
        size: 2 * SIZES.caption,
        bold: true,
        color: hex(TONES[piece.tone].bar),
      };
      const children = [...textRuns(`${piece.title}\n`, look), ...runsOf(piece.spans)];
      return [new Paragraph({ style: `Callout-${piece.tone}`, children })];
    }
    case "formula":
      return formulaOf(piece.tex, piece.target);
    case "table":
      return tablesOf(piece);
    case "figure": {
      const { caption, chart, note } = piece;
      const picture = new Paragraph({
        style: "Figure",
        keepNext: note !== undefined,
        children: [pictureOf(chart, caption)],
      });
      return [captionOf(caption, "Figure"), picture, ...(note ? [closing(note)] : [])];
    }
  }
}
