import type { Table } from "../../table/types";
import { uniqueNames } from "../headings";
import { type Job, SCANNED } from "../job";
import { checkShape, counted, quote, refuse } from "../refuse";
import { findEnd, TOTAL } from "./find-end";
import { findHeader } from "./find-header";
import type { Grid } from "./grid";
import { settleNotations } from "./settle";
import { survey } from "./survey";
import { toColumn } from "./to-column";

/** Finds the table among a grid's titles and footers, and gives each column its type. */
export function gridToTable(grid: Grid, job: Job): Table {
  if (grid.rowCount === 0) refuse(`The ${grid.unit === "line" ? "file" : "sheet"} is empty.`);
  const { header, start } = findHeader(grid, job);
  const end = findEnd(grid, header, start, job);
  const span = { start, end };

  const noteLeftOut = (from: number, to: number, where: string) => {
    if (from < to)
      job.notes.push(`Left out ${grid.place(from, to - 1)}, ${where}: ${quote(grid.excerpt(from))}.`);
  };
  noteLeftOut(0, header, "above the column names");
  noteLeftOut(header + 1, start, "above the data");
  noteLeftOut(end, grid.rowCount, "below the data");
  const gaps = [...grid.afterBlank].filter((row) => row > start && row < end);
  if (gaps[0] !== undefined)
    job.notes.push(
      `Skipped blank ${grid.unit}s among the data in ${counted(gaps.length, "place")}, first before ${grid.place(gaps[0])}.`,
    );

  const used = grid.columns
    .map((cells) => {
      cells.reserve(end);
      return { cells, name: header < 0 ? "" : cells.textAt(header), ...survey(cells, span) };
    })
    .filter(({ name, entries, marks }) => name !== "" || entries.length + marks.length > 0);
  checkShape(end - start, used.length);
  const names = uniqueNames(
    used.map(({ name }) => name),
    job,
  );
  const drafts = used.map((draft, index) => ({ ...draft, name: names[index] ?? "" }));
  const total = drafts[0]?.entries.find(({ text }) => TOTAL.test(text));
  if (total)
    job.notes.push(`Read ${grid.place(total.row)} as data, though it begins with ${quote(total.text)}.`);
  const settled = settleNotations(grid, drafts, job);
  const columns = drafts.map((draft, index) => {
    job.progress(SCANNED + ((1 - SCANNED) * index) / drafts.length);
    return toColumn(grid, draft, span, settled.get(draft), job);
  });
  const rowNumbers = new Uint32Array(grid.numbers).subarray(start, end);
  return { columns, rowCount: end - start, rowNumbers, rowUnit: grid.unit };
}
