import { type Code, codeKey, type Tally } from "@priorwork/data/steps";
import type { ColumnChoice } from "./columns";

/** Spellings that a step takes for one code share a row. `count` is null where it is not known. */
export type CodeRow = { key: Code; code: Code; spellings: string[]; count: number | null };

const isComplete = ({ values, distinct }: Tally) => values.length >= distinct;

function countsByKey({ values }: Tally): Map<Code, number> {
  const counts = new Map<Code, number>();
  for (const { value, count } of values) {
    if (value !== null) counts.set(codeKey(value), (counts.get(codeKey(value)) ?? 0) + count);
  }
  return counts;
}

/**
 * A column's codes with their counts among the rows that reach the step, or in the whole file until those are known.
 * They keep the file's order whatever the counts, so that no row moves under the pointer.
 */
export function codeRows(column: ColumnChoice | undefined, reaching: Tally | undefined, chosen: Code[]) {
  const inFile: Tally = { values: column?.values ?? [], distinct: column?.distinct ?? 0 };
  const tally = reaching ?? inFile;
  const counts = countsByKey(tally);
  const rows = new Map<Code, CodeRow>();
  const add = (code: Code, isSpelling: boolean) => {
    const key = codeKey(code);
    const row = rows.get(key);
    const count = counts.get(key) ?? (isComplete(tally) ? 0 : null);
    if (!row) rows.set(key, { key, code, spellings: [String(code)], count });
    else if (isSpelling && !row.spellings.includes(String(code))) row.spellings.push(String(code));
  };
  for (const { value } of [...inFile.values, ...tally.values]) if (value !== null) add(value, true);
  for (const code of chosen) add(code, false);
  const blanks = reaching ? reaching.values.find(({ value }) => value === null)?.count : column?.missing;
  return { rows: [...rows.values()], blanks: blanks ?? 0, unlisted: tally.distinct - tally.values.length };
}

/** Adds the codes that a search of the file found, and the counts that were not known. */
export function withRarer(rows: CodeRow[], values: Tally["values"]): CodeRow[] {
  const found = codeRows(undefined, { values, distinct: values.length }, []).rows;
  const counted = rows.map((row) => (row.count === null && found.find(({ key }) => key === row.key)) || row);
  return [...counted, ...found.filter(({ key }) => !rows.some((row) => row.key === key))];
}
