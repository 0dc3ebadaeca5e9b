import type { Content, CustomTableLayout, TableCell } from "pdfmake/interfaces";
import { PRINT_COLOURS } from "../../charts/colours";
import { PADDING, SIZES, TERM_WIDTH, TEXT_WIDTH } from "../print/paper";
import { KEPT_WHOLE, type TablePart } from "../print/table-layout";
import { type Piece, plain, type Span, type Titled } from "../typeset";
import { textNode } from "./text";

export const RULED: CustomTableLayout = {
  vLineWidth: () => 0,
  hLineWidth: () => 0.4,
  hLineColor: () => PRINT_COLOURS["border-strong"],
  paddingLeft: () => PADDING.x,
  paddingRight: () => PADDING.x,
  paddingTop: () => PADDING.y,
  paddingBottom: () => PADDING.y,
};

export const captionNode = ({ label, title }: Titled, suffix = "") =>
  textNode([{ kind: "text", text: `${label}. `, style: "strong" }, ...plain(title + suffix)], {
    family: "sans",
    size: SIZES.caption,
  });

export const noteNode = (note: Span[]): Content => ({
  ...textNode(note, { family: "sans", size: SIZES.note, colour: PRINT_COLOURS["text-muted"] }),
  marginTop: 4,
});

const inner = (width: number) => width - 2 * PADDING.x;

/** The caption is a header row, so that each page of a long table says what it is. */
export function tableNode({ columns, rows, widths, heights, size }: TablePart, caption?: Content): Content {
  const across = (content: Content, fillColor?: string): TableCell[] => [
    { stack: [content], colSpan: columns.length, fillColor },
    ...columns.slice(1).map(() => ({})),
  ];
  const cell = (spans: Span[], index: number, bold = false) => ({
    ...textNode(spans, { family: "sans", size, bold, width: inner(widths[index]!) }),
    ...(columns[index]?.numeric && { alignment: "right" as const }),
  });
  const head = [
    ...(caption ? [across({ stack: [caption], marginLeft: -PADDING.x, marginBottom: 1 })] : []),
    columns.map(({ heading }, index) => ({
      ...cell(heading, index, true),
      fillColor: PRINT_COLOURS["surface-sunken"],
    })),
  ];
  const body = rows.map(({ group, cells }) =>
    group
      ? across(textNode(cells.flat(), { family: "sans", size, bold: true, width: inner(TEXT_WIDTH) }))
      : cells.map((spans, index) => cell(spans, index)),
  );
  const heavy = [head.length - 1, head.length, head.length + body.length];
  const rowsStayWhole = heights.every((height) => height <= KEPT_WHOLE);
  return {
    table: {
      widths: widths.map(inner),
      headerRows: head.length,
      dontBreakRows: rowsStayWhole,
      body: [...head, ...body],
    },
    layout: {
      ...RULED,
      hLineWidth: (line) => (caption && line === 0 ? 0 : heavy.includes(line) ? 0.7 : 0.4),
      hLineColor: (line) => PRINT_COLOURS[heavy.includes(line) ? "text" : "border-strong"],
    },
  };
}

export function definitionsNode({ entries }: Extract<Piece, { kind: "definitions" }>): Content {
  const [left, right] = [inner(TERM_WIDTH), inner(TEXT_WIDTH - TERM_WIDTH)];
  const body = entries.map(({ term, meaning }) => [
    { ...textNode(term, { family: "sans", bold: true, size: SIZES.table, width: left }), marginTop: 1.5 },
    textNode(meaning, { width: right }),
  ]);
  return { table: { widths: [left, right], body }, layout: RULED };
}

const [BAR, INSET] = [2, 10];
export const BESIDE_BAR = TEXT_WIDTH - BAR - 2 * INSET;

/** Text beside a coloured bar, which can run over pages. */
export const barredNode = (stack: Content[], bar: string, fillColor?: string): Content => ({
  table: { widths: [BESIDE_BAR], body: [[{ stack, fillColor }]] },
  layout: {
    hLineWidth: () => 0,
    vLineWidth: (line) => (line === 0 ? BAR : 0),
    vLineColor: () => bar,
    paddingLeft: () => INSET,
    paddingRight: () => INSET,
    paddingTop: () => (fillColor ? 6 : 1),
    paddingBottom: () => (fillColor ? 6 : 1),
  },
});
