import {
  type ITableCellOptions,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  WidthType,
} from "docx";
import { PRINT_COLOURS } from "../../charts/colours";
import { PADDING, SIZES, TERM_WIDTH, TEXT_WIDTH } from "../print/paper";
import { isShort, KEPT_WHOLE, type TablePart } from "../print/table-layout";
import type { Piece, Span } from "../typeset";
import { filled, rule, twips } from "./styles";
import { runsOf } from "./text";

const [HEAVY, LIGHT] = [rule(PRINT_COLOURS.text, 0.75), rule(PRINT_COLOURS["border-strong"], 0.5)];

export const tableOf = (
  widths: number[],
  rows: TableRow[],
  borders: Partial<Record<"top" | "bottom" | "insideHorizontal", typeof HEAVY>> = {},
) =>
  new Table({
    rows,
    layout: TableLayoutType.FIXED,
    width: { size: twips(TEXT_WIDTH), type: WidthType.DXA },
    columnWidths: widths.map(twips),
    margins: {
      left: twips(PADDING.x),
      right: twips(PADDING.x),
      top: twips(PADDING.y),
      bottom: twips(PADDING.y),
    },
    borders: { ...TableBorders.NONE, ...borders },
  });

export const cellOf = (paragraph: Paragraph, width: number, options: Partial<ITableCellOptions> = {}) =>
  new TableCell({ ...options, width: { size: twips(width), type: WidthType.DXA }, children: [paragraph] });

export function dataTable(part: TablePart, hasNote: boolean): Table {
  const { columns, rows, widths, heights, size } = part;
  const run = size === SIZES.table ? {} : { size: 2 * size };
  const text = (spans: Span[], style: string, keepNext: boolean, isNumeric?: boolean) =>
    new Paragraph({
      style,
      keepNext,
      children: runsOf(spans, run),
      alignment: isNumeric ? "right" : undefined,
    });
  const head = new TableRow({
    tableHeader: true,
    cantSplit: true,
    children: columns.map(({ heading, numeric }, index) =>
      cellOf(text(heading, "TableHeading", true, numeric), widths[index]!, {
        shading: filled(PRINT_COLOURS["surface-sunken"]),
        borders: { bottom: HEAVY },
      }),
    ),
  });
  const body = rows.map(({ group, cells }, line) => {
    const keepNext = line === rows.length - 1 ? hasNote : isShort(part);
    const children = group
      ? [cellOf(text(cells.flat(), "TableHeading", true), TEXT_WIDTH, { columnSpan: columns.length })]
      : cells.map((spans, index) =>
          cellOf(text(spans, "TableText", keepNext, columns[index]?.numeric), widths[index]!),
        );
    return new TableRow({ children, cantSplit: heights[line]! <= KEPT_WHOLE });
  });
  return tableOf(widths, [head, ...body], { top: HEAVY, bottom: HEAVY, insideHorizontal: LIGHT });
}

export function definitionsTable({ entries }: Extract<Piece, { kind: "definitions" }>): Table {
  const rest = TEXT_WIDTH - TERM_WIDTH;
  const rows = entries.map(({ term, meaning }) => {
    const children = [
      cellOf(
        new Paragraph({ style: "TableHeading", spacing: { before: twips(1.5) }, children: runsOf(term) }),
        TERM_WIDTH,
      ),
      cellOf(new Paragraph({ style: "Meaning", children: runsOf(meaning) }), rest),
    ];
    return new TableRow({ children });
  });
  return tableOf([TERM_WIDTH, rest], rows, { top: LIGHT, bottom: LIGHT, insideHorizontal: LIGHT });
}
