import type { Table } from "../../table/types";
import { askEncoding, decoderFor } from "../decode";
import { Grid } from "../grid/grid";
import { gridToTable } from "../grid/grid-to-table";
import { type Job, PROGRESS_ROWS, SCANNED } from "../job";
import { quote, refuse } from "../refuse";
import { findDelimiter, scannerFor } from "./delimiter";

function scanGrid(text: string, job: Job): Grid {
  const delimiter = (job.choices.delimiter = job.options.delimiter ?? findDelimiter(text));
  const scanner = scannerFor(text, delimiter);
  const grid = new Grid("line", job);
  grid.endsAbruptly = !/[\r\n]/.test(text.slice(-1));
  if (text.startsWith("sep="))
    do scanner.next();
    while (!scanner.endsRow && !scanner.hasBadQuotes);

  for (let followsBlank = false; !scanner.isDone;) {
    const { line } = scanner;
    const row = grid.rowCount;
    let fields = 0;
    let isFilled = false;
    do {
      scanner.next();
      if (scanner.hasBadQuotes) {
        const field = text.slice(scanner.position, scanner.position + 200).replace(/[\r\n].*/s, "");
        refuse(
          `The quotes in line ${scanner.line} do not pair up: ${quote(field)}. A quote inside a quoted value must be doubled; or the file may have been cut short.`,
        );
      }
      const { source, start, end } = scanner;
      if (start < end && grid.column(fields).setText(row, source, start, end)) isFilled = true;
      fields++;
    } while (!scanner.endsRow);
    if (isFilled) {
      grid.widths.push(fields);
      grid.endRow(line, followsBlank);
      if (row % PROGRESS_ROWS === 0) job.progress(SCANNED * Math.min(1, scanner.position / text.length));
    }
    followsBlank = !isFilled;
  }
  return grid;
}

export const readDelimited = (text: string, job: Job): Table => gridToTable(scanGrid(text, job), job);

export function readCsv(bytes: Uint8Array, job: Job): Table {
  const text = decoderFor(job, "file")(bytes);
  const opening = text.slice(0, 1000);
  // UTF-16, and files that are not text at all, decode without an error in some other encodings.
  if (opening.replace(/[^\p{Cc}]|\s/gu, "").length > opening.length / 8)
    askEncoding("The file does not read as text. If it is no CSV file, save it as one.");
  return readDelimited(text, job);
}
