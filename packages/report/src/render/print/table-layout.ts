import { sum } from "@priorwork/stats/schema";
import type { Grid, Span } from "../typeset";
import { breakLines } from "./bidi";
import { type FontRun, widthOf } from "./fonts";
import { lineCount, measuredRuns } from "./measure";
import { PADDING, SIZES, TEXT_WIDTH } from "./paper";

/** Some of a table's columns, as they fit across the page. `widths` include the padding. */
export type TablePart = Pick<Grid, "columns" | "rows"> & {
  size: number;
  widths: number[];
  /** About how high each row is, in points. */
  heights: number[];
  headHeight: number;
};

/** In ems: the longest word, and the longest line. */
type Extent = { least: number; most: number };

/** A longer word, such as a hash, is broken rather than given a column as wide as itself. */
const LONGEST_WORD = 12;
/** Prose in a narrower column is hard to read. */
const NARROWEST_PROSE = 9;
/** A figure with its interval stays on one line. */
const LONGEST_FIGURE = 13;
const SMALLEST_SIZE = 8;

function extentOf(cell: Span[], bold = false): Extent {
  const runs = measuredRuns(cell, { family: "sans", bold });
  const widest = (lines: FontRun[][]) => lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
  return {
    least: Math.min(widest(breakLines(runs, 0)), LONGEST_WORD),
    most: widest(breakLines(runs, Infinity)),
  };
}

const inPoints = (ems: number, size: number) => ems * size + 2 * PADDING.x + 1;

/** Each column gets what it needs. The rest goes first to those that nearly fit on a line, and then evenly. */
function shareWidth(extents: Extent[], size: number): number[] {
  const widths = extents.map(({ least }) => inPoints(least, size));
  const wanted = extents.map(({ least, most }) => (most - least) * size);
  let spare = TEXT_WIDTH - sum(widths);
  let weights = sum(wanted.map(Math.sqrt));
  for (const [index, want] of [...wanted.entries()].sort((a, b) => a[1] - b[1])) {
    const given = want > 0 ? Math.min(want, (spare * Math.sqrt(want)) / weights) : 0;
    widths[index]! += given;
    spare -= given;
    weights -= Math.sqrt(want);
  }
  return widths.map((width) => (width * TEXT_WIDTH) / sum(widths));
}

/** A table that is too wide is set smaller, and then cut into parts that each repeat its first column. */
export function layOutTable({ columns, rows }: Grid): TablePart[] {
  const cells = rows.map((row) => (row.group ? [] : row.cells.map((cell) => extentOf(cell))));
  const extents = columns.map(({ heading, numeric }, index): Extent => {
    const all = [extentOf(heading, true), ...cells.flatMap((row) => row[index] ?? [])];
    const largest = (key: keyof Extent, from: number) =>
      Math.max(0, ...all.slice(from).map((extent) => extent[key]));
    const unbroken = Math.min(largest("most", 1), numeric ? LONGEST_FIGURE : NARROWEST_PROSE);
    return { least: Math.max(largest("least", 0), unbroken), most: largest("most", 0) };
  });
  const fits = (chosen: number[], size: number) =>
    sum(chosen.map((index) => inPoints(extents[index]!.least, size))) <= TEXT_WIDTH;
  const size = fits([...columns.keys()], SIZES.table) ? SIZES.table : SMALLEST_SIZE;

  const cut = (longest: number) => {
    const parts = [[0]];
    for (let index = 1; index < columns.length; index++) {
      const part = parts.at(-1)!;
      if (part.length <= longest && fits([...part, index], size)) part.push(index);
      else parts.push([0, index]);
    }
    return parts;
  };
  const fewest = cut(Infinity);
  const even = cut(Math.ceil((columns.length - 1) / fewest.length));

  return (even.length === fewest.length ? even : fewest).map((chosen) => {
    const pick = <T>(all: T[]) => chosen.flatMap((index) => all.slice(index, index + 1));
    const widths = shareWidth(pick(extents), size);
    const heightOf = (row: Span[][], bold: boolean, across = widths) => {
      const lines = row.map((cell, index) =>
        lineCount(cell, { family: "sans", bold }, (across[index]! - 2 * PADDING.x) / size),
      );
      return 1.245 * size * Math.max(...lines) + 2 * PADDING.y + 0.5;
    };
    return {
      size,
      widths,
      columns: pick(columns),
      rows: rows.map((row) => ({ ...row, cells: pick(row.cells) })),
      headHeight: heightOf(
        pick(columns).map(({ heading }) => heading),
        true,
      ),
      heights: rows.map(({ group, cells }) => heightOf(pick(cells), group, group ? [TEXT_WIDTH] : widths)),
    };
  });
}

/** A row or a table up to this high is not broken across pages. */
export const KEPT_WHOLE = 170;

export const isShort = ({ heights }: TablePart) => sum(heights) <= KEPT_WHOLE;
