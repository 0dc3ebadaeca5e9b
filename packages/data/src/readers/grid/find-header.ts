import { Ambiguity } from "../../table/question";
import type { Job } from "../job";
import { quote, refuse, shorten } from "../refuse";
import type { Grid } from "./grid";
import { MARGIN, type RowShape, type Sample, sampleRows } from "./row-shape";

function askHeader(grid: Grid, cause: string, candidates: RowShape[]): never {
  const rows = candidates.slice(0, 5).map(({ row }) => row);
  const [first = 0] = rows;
  throw new Ambiguity({
    option: "headerRow",
    message: `${cause} Which ${grid.unit} holds the column names?`,
    line: grid.numberOf(first),
    value: shorten(grid.excerpt(first)),
    answers: [
      ...rows.map((row) => ({
        value: grid.numberOf(row),
        label: `In ${grid.place(row)}: ${quote(grid.excerpt(row))}`,
      })),
      { value: 0, label: "There are no column names" },
    ],
  });
}

function askBetween(grid: Grid, first: RowShape, second: RowShape): never {
  const [one, other] = [first, second].map(({ row }) => `${grid.place(row)} (${quote(grid.excerpt(row))})`);
  return askHeader(grid, `The table could begin at ${one} or at ${other}.`, [first, second]);
}

const distinct = ({ texts }: RowShape) => new Set(texts.filter(Boolean)).size;

/** The header is the fullest row of words above the first full row of data. */
function guessHeader(grid: Grid, { rows, valueColumns, width }: Sample): number {
  const wide = rows.filter(({ filled }) => 2 * filled > width);
  const typical = wide.map(({ filled }) => filled).sort((a, b) => a - b)[wide.length >> 1] ?? 0;
  const firstData = wide.find(({ values, filled }) => values > 0 && filled >= typical);
  const above = rows.filter(({ row }) => row < (firstData?.row ?? Infinity));
  // R and pandas leave the first name blank, above their row names.
  const fullness = (shape: RowShape) => distinct(shape) + (shape.texts[0] === "" ? 0.9 : 0);
  const candidates = above.filter((shape) => shape.values === 0 && 2 * fullness(shape) > width);
  const [first] = candidates;
  const couldNameAll = ({ words, values }: RowShape) => values === 0 && words === valueColumns;

  if (!first) {
    const [top = rows[0]] = wide;
    if (!top) return 0;
    const sparse = above.filter(({ values }) => values === 0);
    const names = sparse.find(({ filled }) => filled > 1 && 2 * filled >= width);
    if (names) return names.row;
    const later = wide.filter((shape) => shape !== top && couldNameAll(shape));
    const cause = `The table begins with numbers or dates, in ${grid.place(top.row)}: ${quote(grid.excerpt(top.row))}.`;
    return askHeader(grid, cause, [...sparse.slice(-1), top, ...later]);
  }

  if (valueColumns === 0) {
    const rival = candidates.find((shape) => fullness(shape) >= fullness(first) + 1);
    const [, second] = candidates;
    if (rival) askBetween(grid, first, rival);
    if (second && width > 1 && grid.afterBlank.has(second.row)) askBetween(grid, first, second);
    return first.row;
  }

  // A participant whose one number is "unknown" has an identifier, or shares a text with others.
  const resemblesData = ({ row, texts }: RowShape) =>
    texts.some(
      (text, column) =>
        /\d/.test(text) || rows.some((other) => other.row > row && other.texts[column] === text),
    );
  let header = first;
  for (const shape of candidates.slice(1).filter(couldNameAll)) {
    const gain = distinct(shape) - distinct(header);
    const isSetApart = !couldNameAll(header) || grid.afterBlank.has(shape.row);
    if ((gain >= 0 && isSetApart) || (gain > 0 && valueColumns > 1)) header = shape;
    else if (
      gain > 0 ||
      (gain === 0 && (valueColumns > 1 || (shape.row === header.row + 1 && !resemblesData(shape))))
    )
      askBetween(grid, header, shape);
  }
  const restart = wide.find(
    (shape) =>
      shape.row > header.row &&
      grid.afterBlank.has(shape.row) &&
      couldNameAll(shape) &&
      shape.filled === width,
  );
  if (restart && width > 1 && rows[restart.row + 1]?.values) askBetween(grid, header, restart);
  return header.row;
}

/** A row of units or labels under the header would otherwise count as a participant. */
function checkFirstRow(grid: Grid, { rows, valueColumns }: Sample, start: number): void {
  const [shape, next] = rows.slice(start);
  if (!shape || !next || shape.values > 0 || valueColumns === 0) return;
  const isUnit = (text: string) => /^([-–]?|[([].*[)\]])$/.test(text);
  const otherTexts = shape.texts.filter((text) => !isUnit(text)).length - shape.words;
  const holdsOnlyUnits =
    otherTexts <= 0 && grid.columns.length > 1 && shape.texts.some((text) => text !== "");
  if (!holdsOnlyUnits && !(shape.words === valueColumns && valueColumns > 1)) return;
  const excerpt = grid.excerpt(start);
  throw new Ambiguity({
    option: "firstRow",
    message: `Under the column names, ${grid.place(start)} looks like units or labels: ${quote(excerpt)}. Where do the data begin?`,
    line: grid.numberOf(start),
    value: shorten(excerpt),
    answers: [
      { value: grid.numberOf(next.row), label: `At ${grid.place(next.row)}: leave it out` },
      { value: grid.numberOf(start), label: `At ${grid.place(start)}: it is data` },
    ],
  });
}

/** The row of the column names, or -1 where there is none, and the first row of data. */
export function findHeader(grid: Grid, job: Job): { header: number; start: number } {
  const { headerRow, firstRow, lastRow } = job.options;
  const end = lastRow === undefined ? grid.rowCount : grid.rowFrom(lastRow + 1);
  const sample = sampleRows(grid, 0, Math.min(end, MARGIN));
  const header =
    headerRow === undefined
      ? guessHeader(grid, sample)
      : headerRow === 0
        ? -1
        : grid.numbers.indexOf(headerRow);
  if (headerRow && header < 0)
    refuse(`The column names cannot be in ${grid.unit} ${headerRow}, which is blank.`);
  job.choices.headerRow = grid.numberOf(header);

  if (firstRow === undefined && header >= 0) checkFirstRow(grid, sample, header + 1);
  const start = firstRow === undefined ? header + 1 : grid.rowFrom(firstRow);
  if (start <= header)
    refuse(`The data cannot begin before the column names, which are in ${grid.place(header)}.`);
  return { header, start };
}
