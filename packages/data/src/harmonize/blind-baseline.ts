// A baseline column for a team that must learn nothing of the outcomes, not even from which rows were kept.
import { Refusal } from "@priorwork/stats/schema";
import { cellAt, type Column, findColumn, isMissing } from "../table";
import { codeKey, identifierKey } from "./codes";
import type { ColumnUse } from "./column-uses";
import { requireColumn } from "./columns";
import type { Run } from "./run";

/** ADaM's names for what is known only after randomization. */
const STANDARD_NAMES =
  /^(AVALC?|AVALCAT\d|P?CHG|CNSR|EVNTDESC|DTH.*|EO[ST].*|DC(S|T|DECOD|REAS).*|DSRAEFL|DISCONFL|COMP\d*L?FL|(ACT)?ARM(CD)?|TRT(\d\d)?[PA]N?|TRTDURD?|CUMDOSE|AVGDD|PPROTFL|EFFFL)$/i;

const MOST_CATEGORIES = 10;
/** With fewer rows for each pair of categories, two columns can agree by chance. */
const ROWS_PER_CATEGORY = 5;
const LOCKSTEP = 0.99;

function refuse(message: string): never {
  throw new Refusal([{ path: "column", message }]);
}

/** Each row's value, or only whether it has one where the values are too many to be categories. */
function categoriesOf(column: Column, rows: Uint32Array): unknown[] {
  const cells = Array.from(rows, (row) => codeKey(cellAt(column, row) ?? ""));
  return new Set(cells).size <= MOST_CATEGORIES ? cells : cells.map((cell) => cell === "");
}

/** Whether a row's category in the first tells its category in the second. */
function determines(first: unknown[], second: unknown[]): boolean {
  const implied = new Map(first.map((category, row) => [category, second[row]]));
  if (new Set(second).size < 2 || first.length < 2 * implied.size * ROWS_PER_CATEGORY) return false;
  return first.every((category, row) => implied.get(category) === second[row]);
}

/** Whether one is the other in another unit. */
function inLockstep(a: Column, b: Column, rows: Uint32Array): boolean {
  if (a.type === "text" || b.type === "text") return false;
  const known = rows.filter((row) => !isMissing(a, row) && !isMissing(b, row));
  const centred = (values: Float64Array) => {
    const own = Array.from(known, (row) => values[row] ?? 0);
    const mean = own.reduce((sum, value) => sum + value, 0) / own.length;
    return own.map((value) => value - mean);
  };
  const dot = (x: number[], y: number[]) => x.reduce((sum, value, row) => sum + value * (y[row] ?? 0), 0);
  const [x, y] = [centred(a.values), centred(b.values)];
  return (
    known.length >= 2 * ROWS_PER_CATEGORY && Math.abs(dot(x, y)) > LOCKSTEP * Math.sqrt(dot(x, x) * dot(y, y))
  );
}

/** Why not, if the column is, or gives away, an outcome, a follow-up time or an arm. */
export function whyNotBaseline(
  { table, allRows }: Run,
  column: Column,
  uses: Map<string, ColumnUse>,
): string | undefined {
  const { name } = column;
  const use = uses.get(name.toLowerCase());
  if (use) return `The steps take the ${use} from ${name}, so it is no baseline characteristic.`;
  if (STANDARD_NAMES.test(name)) return `In ADaM data, ${name} is known only after randomization.`;
  if (column.type !== "number" && column.type !== "text") return `${name} holds dates or times.`;
  const own = categoriesOf(column, allRows);
  for (const [used, purpose] of uses) {
    const other = findColumn(table, used);
    if (!other) continue;
    const theirs = categoriesOf(other, allRows);
    if (determines(own, theirs) || determines(theirs, own) || inLockstep(column, other, allRows)) {
      return `${name} goes hand in hand with ${other.name}, from which the steps take the ${purpose}.`;
    }
  }
  return undefined;
}

/** One row for each participant in the file, whatever the steps do with them. */
export function oneRowEach({ table, allRows }: Run, column: Column, participant?: string): Uint32Array {
  const identifiers = participant ? requireColumn(table, participant, "participant") : undefined;
  if (identifiers === column) refuse(`${column.name} identifies participants.`);
  const rowOf = new Map<string | number, number>();
  for (const row of allRows) {
    const key = identifiers ? identifierKey(cellAt(identifiers, row) ?? "") : row;
    if (key === "") continue;
    if (cellAt(column, rowOf.get(key) ?? row) !== cellAt(column, row)) {
      refuse(`${column.name} changes between one participant's rows, so it is no baseline characteristic.`);
    }
    rowOf.set(key, row);
  }
  return Uint32Array.from(rowOf.values());
}

/** The same in an order that tells nothing. */
export function participantRows(run: Run, column: Column, participant?: string): Uint32Array {
  const rows = oneRowEach(run, column, participant);
  // The last digits of a sum depend on its order, and a file may be sorted by outcome.
  const valueAt = (row: number) =>
    isMissing(column, row) ? -Number.MAX_VALUE : Number(cellAt(column, row)) || 0;
  return rows.sort((a, b) => valueAt(a) - valueAt(b));
}
