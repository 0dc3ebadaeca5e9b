import type { Content } from "pdfmake/interfaces";
import { PRINT_COLOURS } from "../../charts/colours";
import { formulaSvg } from "../print/formula";
import { asText, placeLabel } from "../print/lettering";
import { lineCount } from "../print/measure";
import { HEADING_INDENT, HEADINGS, LIST_INDENT, SIZES, TEXT_WIDTH, TONES } from "../print/paper";
import { chartSvg } from "../print/svg";
import { isShort, layOutTable } from "../print/table-layout";
import { type Grid, type Heading, type Piece, plain, type Span } from "../typeset";
import { barredNode, BESIDE_BAR, captionNode, definitionsNode, noteNode, tableNode } from "./tables";
import { textNode } from "./text";

/** `start` is how much of it must fit on the page where it begins: all of it, or so many points. */
type Flowing = { content: Content; start: "whole" | number; after?: number };

const TWO_LINES = 30;
const TABLE_START = 120;
const NUMBER_WIDTH = 32;
/** pdfmake would leave a paragraph's last line alone on a page, so a short one is not broken at all. */
const SHORT_LINES = 5;

const startOf = (spans: Span[], lead = 0): Flowing["start"] =>
  lineCount(spans, { family: "serif" }, TEXT_WIDTH / SIZES.body) <= SHORT_LINES ? "whole" : TWO_LINES + lead;

function headingNode({ level, number, title, anchor }: Heading): Content {
  const { size, before, after } = HEADINGS[level];
  const setting = { family: "sans", bold: true, size, width: TEXT_WIDTH - HEADING_INDENT } as const;
  const outline = {
    outline: true,
    outlineText: `${number} ${title}`,
    outlineParentId: level > 1 ? anchor.replace(/_\d+$/, "") : undefined,
  };
  return {
    columns: [
      { ...textNode(plain(number), setting), width: HEADING_INDENT, id: anchor, ...outline },
      { ...textNode(plain(title), setting), width: setting.width },
    ],
    margin: [0, before - 7, 0, after],
  };
}

function itemOf(marker: string, spans: Span[], isLast: boolean, id?: string): Flowing {
  const width = TEXT_WIDTH - LIST_INDENT;
  const columns = [
    { ...textNode(plain(marker)), width: LIST_INDENT, id, marginLeft: id ? 0 : 6 },
    { ...textNode(spans, { width }), width },
  ];
  return { content: { columns }, start: startOf(spans), after: isLast ? undefined : 3 };
}

function tablesOf(grid: Grid): Flowing[] {
  const { caption, note } = grid;
  return layOutTable(grid).map((part, index, parts) => {
    const title =
      caption &&
      (index === 0 ? { ...captionNode(caption), id: caption.anchor } : captionNode(caption, " (continued)"));
    const stack = [tableNode(part, title), ...(note && index === parts.length - 1 ? [noteNode(note)] : [])];
    return { content: stack, start: isShort(part) ? "whole" : TABLE_START, after: 12 };
  });
}

function flowOf(piece: Exclude<Piece, Heading>): Flowing[] {
  switch (piece.kind) {
    case "paragraph":
      return [{ content: textNode(piece.spans), start: startOf(piece.spans) }];
    case "quotation": {
      const stack = piece.paragraphs.map((text, index) => ({
        ...textNode(plain(text), { width: BESIDE_BAR }),
        marginTop: index > 0 ? 7 : 0,
      }));
      return [{ content: barredNode(stack, PRINT_COLOURS["border-strong"]), start: TWO_LINES + 4 }];
    }
    case "list":
      return piece.items.map((item, index, { length }) =>
        itemOf(piece.ordered ? `${index + 1}.` : "•", item, index === length - 1),
      );
    case "references":
      return piece.entries.map(({ target, spans }, index, { length }) =>
        itemOf(target.label, spans, index === length - 1, target.anchor),
      );
    case "definitions":
      return [{ content: definitionsNode(piece), start: 2 * TWO_LINES, after: 12 }];
    case "callout": {
      const { bar, fill } = TONES[piece.tone];
      const title = textNode(plain(piece.title), {
        family: "sans",
        bold: true,
        size: SIZES.caption,
        colour: bar,
        width: BESIDE_BAR,
      });
      const content = barredNode(
        [title, { ...textNode(piece.spans, { width: BESIDE_BAR }), marginTop: 2 }],
        bar,
        fill,
      );
      return [{ content, start: startOf(piece.spans, TWO_LINES), after: 10 }];
    }
    case "formula": {
      const room = TEXT_WIDTH - 2 * NUMBER_WIDTH;
      const drawn = formulaSvg(piece.tex, room);
      const number = { ...textNode(plain(piece.target?.label ?? "")), id: piece.target?.anchor };
      const columns = [
        {
          stack: [{ ...drawn, alignment: "center" as const }],
          width: room + NUMBER_WIDTH,
          marginLeft: NUMBER_WIDTH,
        },
        {
          ...number,
          width: NUMBER_WIDTH,
          alignment: "right" as const,
          marginTop: Math.max(0, drawn.height / 2 - 7),
        },
      ];
      return [{ content: { columns }, start: "whole" }];
    }
    case "table":
      return tablesOf(piece);
    case "figure": {
      const { caption, chart, note } = piece;
      const content: Content = [
        { ...captionNode(caption), id: caption.anchor, margin: [0, 3, 0, 5] },
        {
          ...chartSvg(chart, (label) => placeLabel(label).map(asText).join("")),
          alignment: "center",
        },
        note ? noteNode(note) : [],
      ];
      return [{ content, start: "whole", after: 12 }];
    }
  }
}

/** Moves `lead` to the next page unless `room` is left below it, and then gives the room back. */
const withRoom = (lead: Content[], room: number): Content => ({
  stack: [...lead, { canvas: [{ type: "rect", x: 0, y: 0, w: 0, h: room, color: PRINT_COLOURS.surface }] }],
  unbreakable: true,
  marginBottom: -room,
});

/** No heading is left at the foot of a page. */
export function pdfContent(pieces: Piece[]): Content[] {
  const headings: Content[] = [];
  const flowed = pieces.flatMap((piece, index) => {
    if (piece.kind === "heading") {
      headings.push(headingNode(piece));
      return [];
    }
    return flowOf(piece).flatMap(({ content, start, after: gap = 7 }, part, { length }): Content[] => {
      // A gap after the very last could spill over and make a blank page.
      const after = index === pieces.length - 1 && part === length - 1 ? 0 : gap;
      const lead = headings.splice(0);
      if (start === "whole") return [{ stack: [...lead, content], unbreakable: true, marginBottom: after }];
      return [withRoom(lead, start), { stack: [content], marginBottom: after }];
    });
  });
  return [...flowed, ...headings];
}
