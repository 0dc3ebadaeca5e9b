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

/** How many participants each step leaves with no row. Without an identifier, each row is a participant. */
export function participantsLost(run: Run, name: string | undefined): number[] {
  const column = name === undefined ? undefined : requireColumn(run.table, name, "participant");
  const count = (rows: Uint32Array) => {
    if (!column) return rows.length;
    const identifiers = new Set(Array.from(rows, (row) => identifierKey(cellAt(column, row) ?? "")));
    return identifiers.size - Number(identifiers.has(""));
  };
  return run.records.map(({ rows }, index) => {
    const before = run.records[index - 1]?.rows ?? run.allRows;
    return before === rows ? 0 : count(before) - count(rows);
  });
}
