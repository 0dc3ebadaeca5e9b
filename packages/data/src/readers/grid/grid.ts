import type { Table } from "../../table/types";
import { Dictionary } from "../dictionary";
import type { Job } from "../job";
import { checkShape } from "../refuse";
import { Cells } from "./cells";

/** Room for titles, the header and footers, which do not count against the limit on rows. */
const SPARE_ROWS = 200;

/** The rows of a text file or sheet that are not blank, before the header and the types are known. */
export class Grid {
  readonly columns: Cells[] = [];
  /** Each row's place in the file. */
  readonly numbers: number[] = [];
  /** Text files only: how many fields each row has. */
  readonly widths: number[] = [];
  /** The rows that come straight after a blank one. */
  readonly afterBlank = new Set<number>();
  /** A text file that stops in the middle of a line may have been cut short. */
  endsAbruptly = false;

  constructor(
    readonly unit: Table["rowUnit"],
    private readonly job: Job,
  ) {}

  get rowCount(): number {
    return this.numbers.length;
  }

  column(index: number): Cells {
    const cells = this.columns[index];
    if (cells) return cells;
    checkShape(this.rowCount - SPARE_ROWS, index + 1);
    while (this.columns.length <= index) this.columns.push(new Cells(new Dictionary(this.job)));
    return this.column(index);
  }

  endRow(number: number, followsBlank: boolean): void {
    if (followsBlank) this.afterBlank.add(this.rowCount);
    this.numbers.push(number);
    checkShape(this.rowCount - SPARE_ROWS, this.columns.length);
  }

  textsAt(row: number): string[] {
    return this.columns.map((cells) => cells.textAt(row));
  }

  numberOf(row: number): number {
    return this.numbers[row] ?? 0;
  }

  /** Such as "line 3", or "rows 3 to 5". */
  place(row: number, last = row): string {
    const start = this.numberOf(row);
    return last === row ? `${this.unit} ${start}` : `${this.unit}s ${start} to ${this.numberOf(last)}`;
  }

  /** The row's cells on one line, to show in a message. */
  excerpt(row: number): string {
    return this.textsAt(row).filter(Boolean).join(" | ");
  }

  /** The first row at or after this place in the file, or the count of rows if there is none. */
  rowFrom(number: number): number {
    const row = this.numbers.findIndex((other) => other >= number);
    return row < 0 ? this.rowCount : row;
  }
}
