import { Ambiguity } from "../../table/question";
import type { Job } from "../job";
import { counted, quote, refuse, shorten } from "../refuse";
import type { Grid } from "./grid";
import { MARGIN, type RowShape, sampleRows } from "./row-shape";
import type { Span } from "./survey";

export const TOTAL =
  /^((grand )?totals?|sum|mean|median|average|overall|gesamt(ergebnis)?|summe|mittelwert|durchschnitt|somme|moyenne|totale?|totaal):?$/i;
const IDENTIFIER = /^\S*\d\S*$/;
const PROSE = /^[#*†(`]|: |:$|\S+ \S+ \S+/;

const firstText = ({ texts }: RowShape) => texts.find(Boolean) ?? "";

function askEnd(grid: Grid, row: number, cause: string, mayBeData: boolean): never {
  const last = grid.rowCount - 1;
  const answers = [
    { value: grid.numberOf(row - 1), label: `At ${grid.place(row - 1)}: leave out ${grid.place(row, last)}` },
  ];
  if (mayBeData)
    answers.push({ value: grid.numberOf(last), label: `At ${grid.place(last)}: all of it is data` });
  throw new Ambiguity({
    option: "lastRow",
    message: `${cause} Where do the data end?`,
    line: grid.numberOf(row),
    value: shorten(grid.excerpt(row)),
    answers,
  });
}

/** Leaves out notes and totals below the table, and asks about rows that could be either notes or data. */
function guessEnd(grid: Grid, start: number, width: number): number {
  const { rows, valueColumns } = sampleRows(grid, Math.max(start, grid.rowCount - MARGIN), grid.rowCount);
  if (width < 2) return grid.rowCount;
  const isNarrow = ({ filled }: RowShape) => 2 * filled <= width;
  const recurs = (shape: RowShape) =>
    rows.some((other) => other !== shape && firstText(other) === firstText(shape));
  const isTotal = (shape: RowShape) => TOTAL.test(firstText(shape)) && !recurs(shape);
  const couldBeNote = (shape: RowShape) =>
    isNarrow(shape) && shape.values === 0 && !IDENTIFIER.test(firstText(shape)) && !recurs(shape);

  const tail = rows.slice(
    Math.max(1, rows.findLastIndex((shape) => !couldBeNote(shape) && !isTotal(shape)) + 1),
  );
  const isClearlyNoData = (shape: RowShape) => {
    if (isTotal(shape) || grid.afterBlank.has(shape.row)) return true;
    const mayBeCut = grid.endsAbruptly && shape.row === grid.rowCount - 1;
    return !mayBeCut && (shape.words > 0 || (valueColumns > 0 && PROSE.test(firstText(shape))));
  };
  const end = tail.some(isClearlyNoData) ? (tail[0]?.row ?? grid.rowCount) : grid.rowCount;

  const kept = rows.filter(({ row }) => row < end);
  const block = kept.slice(kept.findLastIndex(({ row }) => grid.afterBlank.has(row)));
  const [top] = block;
  const isApart = top && top.row > start && grid.afterBlank.has(top.row) && !IDENTIFIER.test(firstText(top));
  if (isApart && (block.every(isNarrow) || top.words > 0)) {
    const cause = `After a blank ${grid.unit}, ${grid.place(top.row)} is unlike the data above it: ${quote(grid.excerpt(top.row))}.`;
    askEnd(grid, top.row, cause, true);
  }
  return end;
}

/** A line with too many or too few fields has its values under the wrong names, or has been cut short. */
function checkWidths(grid: Grid, header: number, { start, end }: Span): void {
  const { widths, columns } = grid;
  const expected = widths[header < 0 ? start : header];
  if (expected === undefined) return;
  const named = header < 0 ? expected : grid.textsAt(header).findLastIndex(Boolean) + 1;
  const unnamed = columns.slice(expected);
  // Some programs end every line of data with a separator but not the header, or the reverse.
  const first = widths[start] ?? 0;
  const usual = first > expected && widths[end - 1] !== first ? expected : Math.max(first, named);
  for (let row = start; row < end; row++) {
    const width = widths[row] ?? 0;
    const overflows = width > expected && unnamed.some((cells) => cells.codes[row]);
    if (!overflows && (width === usual || (width >= named && width <= expected))) continue;
    const advice =
      width > expected
        ? "A value that contains the separator must be in quotes."
        : "A separator may be missing, or the file may have been cut short.";
    const cause = `There ${width === 1 ? "is" : "are"} ${counted(width, "field")} in ${grid.place(row)} (${quote(grid.excerpt(row))}), but the table has ${counted(expected, "column")}. ${advice}`;
    const isFooter = row > start && end - row < MARGIN && !widths.slice(row, end).includes(usual);
    if (isFooter) askEnd(grid, row, cause, false);
    refuse(cause);
  }
}

/** The row after the last row of data. */
export function findEnd(grid: Grid, header: number, start: number, job: Job): number {
  const { lastRow } = job.options;
  const width = grid.textsAt(header < 0 ? start : header).filter(Boolean).length;
  const end = lastRow === undefined ? guessEnd(grid, start, width) : grid.rowFrom(lastRow + 1);
  if (end < start) refuse(`The data cannot end at ${grid.unit} ${lastRow}, before they begin.`);
  checkWidths(grid, header, { start, end });
  return end;
}
