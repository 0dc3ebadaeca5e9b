import { type CountArm, Refusal } from "@priorwork/stats/schema";
import { type Column, findColumn, type Table } from "../table";
import { codeKey, countValues, toTally } from "./codes";
import { type Field, quoted, requireColumn } from "./columns";
import type { Outcome } from "./outcomes";
import type { Code } from "./schema-parts";
import type { ArmName, Choice, FlowEntry, ProblemCode, RemovalCause, Timing, Warning } from "./types";
import { codesInWords } from "./words";

/** Rows that a step cannot deal with unless it is told how. */
export type Flag = {
  code: ProblemCode;
  rows: number[];
  column?: Column;
  /** What the values should have been, or whatever else completes the problem's sentence. */
  detail?: string;
  /** Whether the values are wrong in themselves, and so could be codes for "missing". */
  mayBeCodes?: boolean;
  component?: number;
  /** Given when the rows are those of a joined table. */
  joined?: { name: string; table: Table; ineligible: Uint8Array };
};
export type Raised = Flag & { step: number | null; choice: Choice | undefined };

export type StepRecord = Pick<FlowEntry, "removed" | "assumed" | "codes"> & {
  rows: Uint32Array;
  outcome: Outcome | undefined;
};

/** Why a row is marked in `ineligible`: it fails a restriction, or a restriction excludes it as unknown. */
export const [RULED_OUT, NOT_RULED_IN] = [2, 1];

const emptyRecord = () => ({ removed: [], assumed: [], codes: [] });

/**
 * The state that the steps work on. A step computes its columns and outcomes for every row of the table, so that
 * a restriction can judge them all, but flags and removes only rows that are still in.
 */
export class Run {
  /** The main table, with the columns that steps have added. */
  readonly table: Table;
  readonly allRows: Uint32Array;
  rows: Uint32Array;
  /** Marks the rows that any restriction excludes, whether or not they were still in. */
  readonly ineligible: Uint8Array;
  outcome?: Outcome;
  /** The outcome before any choice or window. */
  recordedOutcome?: Outcome;
  recordedTimes?: CountArm;
  timing?: Timing;
  isInArm?: Record<ArmName, (row: number) => boolean>;
  readonly records: StepRecord[] = [];
  readonly raised: Raised[] = [];
  readonly warnings: Warning[] = [];
  private record: Pick<StepRecord, "removed" | "assumed" | "codes"> = emptyRecord();
  private readonly fields = new Map<Column, Field>();

  constructor(
    table: Table,
    readonly otherTables: Map<string, Table>,
  ) {
    this.table = { ...table, columns: [...table.columns] };
    this.allRows = new Uint32Array(table.rowCount).map((_, row) => row);
    this.rows = this.allRows;
    this.ineligible = new Uint8Array(table.rowCount);
  }

  endStep(): void {
    this.records.push({ ...this.record, rows: this.rows, outcome: this.outcome });
    this.record = emptyRecord();
  }

  /** The dotted path of one of the current step's fields. */
  pathOf(field: string): string {
    return `steps.${this.records.length}.${field}`;
  }

  refuse(field: string, message: string): never {
    throw new Refusal([{ path: this.pathOf(field), message }]);
  }

  fieldOf(column: Column): Field {
    return this.fields.get(column) ?? { column };
  }

  /** The column that the step names in `field`. */
  read(field: string, name: string): Field {
    return this.fieldOf(requireColumn(this.table, name, this.pathOf(field)));
  }

  add(field: string, added: Field): void {
    const { name } = added.column;
    if (findColumn(this.table, name))
      this.refuse(field, `Must be a new column's name; ${quoted([name])} exists.`);
    this.table.columns.push(added.column);
    this.fields.set(added.column, added);
  }

  where(test: (row: number) => boolean, among = this.rows): number[] {
    const found = [];
    for (let index = 0; index < among.length; index++) {
      const row = among[index] ?? 0;
      if (test(row)) found.push(row);
    }
    return found;
  }

  remove(cause: RemovalCause, rows: number[]): void {
    if (rows.length === 0) return;
    const isRemoved = new Uint8Array(this.table.rowCount);
    for (const row of rows) isRemoved[row] = 1;
    const before = this.rows.length;
    this.rows = new Uint32Array(this.where((row) => !isRemoved[row]));
    const count = before - this.rows.length;
    const earlier = this.record.removed.find((entry) => entry.cause === cause);
    if (earlier) earlier.count += count;
    else if (count > 0) this.record.removed.push({ cause, count });
  }

  /** Without a choice the rows are a problem. Of the choices, this carries out only `exclude`. */
  flag(flag: Flag, choice?: Choice): void {
    const { code, rows, joined } = flag;
    if (rows.length === 0) return;
    this.raised.push({ ...flag, step: this.records.length, choice });
    if (choice === "exclude") this.remove(code, rows);
    else if (choice && !joined) this.record.assumed.push({ cause: code, choice, count: rows.length });
  }

  warn(code: Warning["code"], message: string): void {
    this.warnings.push({ code, step: this.records.length, message });
  }

  /** Lists the column's codes in the flow, and warns of `expected` ones that it nowhere holds. Returns those listed. */
  showCodes(column: Column, expected: Code[] = [], rows = this.rows): Code[] {
    const values = countValues(column, rows);
    const tally = toTally(values);
    this.record.codes.push({ column: column.name, ...tally });
    const absent = new Map(expected.map((code) => [codeKey(code), code]));
    for (const { value } of values) if (absent.size > 0 && value !== null) absent.delete(codeKey(value));
    if (absent.size > 0) {
      const codes = codesInWords([...absent.values()]);
      this.warn("absentCode", `No row at this step has ${codes} in ${column.name}. Check the spelling.`);
    }
    return tally.values.flatMap(({ value }) => value ?? []);
  }

  defineOutcome(outcome: Outcome): void {
    if (this.outcome) this.refuse("step", "Must not define the outcome again: an earlier step has done so.");
    this.outcome = outcome;
    this.recordedOutcome = outcome;
  }
}
