import { cellAt } from "../table";
import { identifierKey } from "./codes";
import { requireColumn } from "./columns";
import type { Raised, Run } from "./run";

/** The retained rows' identifiers, and the rows that share one or have none. */
export function checkParticipants(run: Run, name: string): { participants: string[]; flags: Raised[] } {
  const column = requireColumn(run.table, name, "participant");
  const { unsettled } = run.fieldOf(column);
  const firstRowOf = new Map<string, number>();
  const isRepeated = new Uint8Array(run.table.rowCount);
  const blanks = [];
  for (const row of run.rows) {
    const cell = cellAt(column, row);
    if (cell === null || cell === "") {
      if (!unsettled?.[row]) blanks.push(row);
      continue;
    }
    const identifier = identifierKey(cell);
    const first = firstRowOf.get(identifier);
    if (first === undefined) firstRowOf.set(identifier, row);
    else isRepeated[first] = isRepeated[row] = 1;
  }
  const common = { step: null, choice: undefined, column };
  const flags: Raised[] = [
    { ...common, code: "duplicateParticipant", rows: run.where((row) => isRepeated[row] === 1) },
    { ...common, code: "missingParticipant", rows: blanks },
  ];
  return { participants: [...firstRowOf.keys()], flags: flags.filter(({ rows }) => rows.length > 0) };
}
