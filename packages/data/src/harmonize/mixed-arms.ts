import type { Column } from "../table";
import { codeKey, countValues } from "./codes";
import type { Run } from "./run";
import { armColumns, isSureArmName, MOST_ARMS } from "./suggest/arms";
import type { MixedArms } from "./types";

function codesIn(column: Column, rows: Uint32Array): string[] {
  const values = countValues(column, rows).flatMap(({ value }) => value ?? []);
  return [
    ...new Map(values.toReversed().map((value) => [codeKey(value), String(value).trim()])).values(),
  ].toSorted();
}

/** A column of arms whose codes the steps neither split nor narrow to one. */
export function findMixedArms({ table, rows, allRows, isInArm }: Run): MixedArms | null {
  // Those who were given the control can have been randomized to anything, and the reverse.
  const isNarrowed = (column: Column) =>
    isSureArmName(column.name) && codesIn(column, rows).length === 1 && codesIn(column, allRows).length > 1;
  if (isInArm || table.columns.some(isNarrowed)) return null;
  const found = armColumns(table.columns).map((column) => ({
    column: column.name,
    codes: codesIn(column, rows),
  }));
  return found.find(({ codes }) => codes.length > 1 && codes.length <= MOST_ARMS) ?? null;
}
