import { drawChart } from "../../charts/chart";
import type { Look } from "../print/fonts";
import { formulaSvg } from "../print/formula";
import { lineCount } from "../print/measure";
import {
  HEADING_INDENT,
  HEADINGS,
  LIST_INDENT,
  PADDING,
  SIZES,
  TERM_WIDTH,
  TEXT_HEIGHT,
  TEXT_WIDTH,
} from "../print/paper";
import { sizeOnPaper } from "../print/svg";
import { isShort, layOutTable } from "../print/table-layout";
import { type Grid, type Piece, plain, type Span, type Titled, type Typeset } from "../typeset";
import { BAR_INDENT, SPACING } from "./styles";

/** What Word does not break: a line, a row or a picture. `header` is repeated above it if it starts a page. */
type Slice = {
  height: number;
  before?: number;
  after?: number;
  keepNext?: boolean;
  header?: number;
  anchor?: string;
};

type Setting = Partial<Look> & { size?: number; indent?: number; keepNext?: boolean; anchor?: string };

/** Of Times New Roman and Arial alike, at the document's line spacing. */
const LINE = 1.245;
const ROW = 2 * PADDING.y + 0.5;

function linesOf(spans: Span[], [before, after]: readonly [number, number], setting: Setting = {}): Slice[] {
  const { size = SIZES.body, indent = 0, family = "serif", bold, keepNext, anchor } = setting;
  const count = lineCount(spans, { family, bold }, (TEXT_WIDTH - indent) / size);
  return Array.from({ length: count }, (_, line) => ({
    height: LINE * size,
    // No first or last line stands alone.
    keepNext: keepNext || (line < count - 1 && (line === 0 || line === count - 2)),
    ...(line === 0 && { before, anchor }),
    ...(line === count - 1 && { after }),
  }));
}

const captionOf = ({ label, title }: Titled, anchor?: string) =>
  linesOf(plain(`${label}. ${title}`), SPACING.caption, {
    family: "sans",
    size: SIZES.caption,
    keepNext: true,
    anchor,
  });

const closing = (note?: Span[]): Slice[] =>
  note
    ? linesOf(note, SPACING.note, { family: "sans", size: SIZES.note })
    : [{ height: 5, after: SPACING.afterTable[1] }];

/** A row that may break goes line by line. */
const tall = (height: number): Slice[] => {
  const count = Math.ceil(height / (TEXT_HEIGHT / 5));
  return Array.from({ length: count }, () => ({ height: height / count }));
};

const tablesOf = (grid: Grid): Slice[] =>
  layOutTable(grid).flatMap((part, index, parts) => [
    ...(grid.caption ? captionOf(grid.caption, index === 0 ? grid.caption.anchor : undefined) : []),
    { height: part.headHeight, keepNext: true },
    ...part.heights.flatMap((height, row) =>
      tall(height).map((slice) => ({
        ...slice,
        header: part.headHeight,
        keepNext: isShort(part) && row < part.rows.length - 1,
      })),
    ),
    ...closing(index === parts.length - 1 ? grid.note : undefined),
  ]);

function slicesOf(piece: Piece): Slice[] {
  const barred = { indent: 2 * BAR_INDENT };
  switch (piece.kind) {
    case "heading": {
      const { size, before, after } = HEADINGS[piece.level];
      const setting = {
        family: "sans",
        bold: true,
        size,
        indent: HEADING_INDENT,
        keepNext: true,
        anchor: piece.anchor,
      } as const;
      return linesOf(plain(piece.title), [before, after], setting);
    }
    case "paragraph":
      return linesOf(piece.spans, SPACING.body);
    case "quotation":
      return piece.paragraphs.flatMap((text) => linesOf(plain(text), SPACING.body, barred));
    case "list":
      return piece.items.flatMap((item) => linesOf(item, SPACING.item, { indent: LIST_INDENT }));
    case "references":
      return piece.entries.flatMap(({ spans }) => linesOf(spans, SPACING.item, { indent: LIST_INDENT }));
    case "callout":
      return [
        { height: LINE * SIZES.caption + 11, before: SPACING.callout[0], keepNext: true },
        ...linesOf(piece.spans, [0, SPACING.callout[1]], barred),
      ];
    case "definitions": {
      const rows = piece.entries.flatMap(({ term, meaning }) => {
        const terms = lineCount(
          term,
          { family: "sans", bold: true },
          (TERM_WIDTH - 2 * PADDING.x) / SIZES.table,
        );
        const meanings = linesOf(meaning, [0, 0], { indent: TERM_WIDTH + 2 * PADDING.x }).length;
        return tall(LINE * Math.max(terms * SIZES.table, meanings * SIZES.body) + ROW);
      });
      return [...rows, ...closing()];
    }
    case "formula":
      return [
        {
          height: formulaSvg(piece.tex, TEXT_WIDTH).height + (piece.target ? ROW : 0),
          after: SPACING.body[1],
        },
      ];
    case "table":
      return tablesOf(piece);
    case "figure": {
      const { caption, chart, note } = piece;
      const picture = {
        height: sizeOnPaper(drawChart(chart)).height,
        after: SPACING.figure[1],
        keepNext: note !== undefined,
      };
      return [...captionOf(caption, caption.anchor), picture, ...(note ? closing(note) : [])];
    }
  }
}

function contentsOf({ contents }: Typeset): Slice[] {
  const lists: (Titled & { level?: number })[][] = Object.values(contents);
  return lists
    .filter((entries) => entries.length > 0)
    .flatMap((entries) => [
      {
        height: LINE * HEADINGS[1].size,
        before: SPACING.listHeading[0],
        after: SPACING.listHeading[1],
        keepNext: true,
      },
      ...entries.flatMap(({ label, title, level }) =>
        linesOf(plain(`${label} ${title}`), level === 1 ? SPACING.chapterEntry : SPACING.entry, {
          family: "sans",
          size: SIZES.caption,
        }),
      ),
      // The field starts and ends with a paragraph of its own.
      { height: 2 * (LINE * SIZES.body + SPACING.body[1]) },
    ]);
}

/**
 * The page on which Word will put each heading and caption, so that the contents are there when the file opens.
 * The library's own estimate takes several seconds.
 */
export function estimatePages(set: Typeset): Map<string, string> {
  const pages = new Map<string, string>();
  let page = 1;
  for (const slices of [contentsOf(set), set.body.flatMap(slicesOf)]) {
    page++;
    let used = 0;
    // The spaces of two paragraphs overlap.
    const advance = (index: number) =>
      slices[index]!.height + Math.max(slices[index]!.before ?? 0, slices[index - 1]?.after ?? 0);
    for (const [index, { height, header = 0, anchor }] of slices.entries()) {
      let needed = advance(index);
      for (let next = index; slices[next]!.keepNext && next + 1 < slices.length; next++)
        needed += advance(next + 1);
      if (used + (needed < TEXT_HEIGHT ? needed : advance(index)) > TEXT_HEIGHT)
        [page, used] = [page + 1, header + height];
      else used += advance(index);
      if (anchor) pages.set(anchor, String(page));
    }
  }
  return pages;
}
