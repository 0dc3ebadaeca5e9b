import { Refusal } from "@priorwork/stats/schema";
import { Ambiguity, type Question, rowAt, type Table } from "../../table";

export const rowsOf = (table: Table) => Array.from({ length: table.rowCount }, (_, row) => rowAt(table, row));

/** Everything that must not depend on how a file was saved. */
export const contentOf = (table: Table) => ({
  columns: table.columns.map(({ name, type }) => ({ name, type })),
  rows: rowsOf(table),
});

export function refusalOf(read: () => unknown): Refusal {
  try {
    read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  throw new Error("The file was read, and should have been refused.");
}

export function questionOf(
  read: () => unknown,
): Omit<Question, "answers"> & { answers: (string | number)[] } {
  const refusal = refusalOf(read);
  if (!(refusal instanceof Ambiguity)) throw refusal;
  return { ...refusal.question, answers: refusal.question.answers.map(({ value }) => value) };
}
