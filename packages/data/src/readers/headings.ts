import type { Column, Table } from "../table/types";
import { cleanText } from "./dictionary";
import type { Job } from "./job";
import { quote } from "./refuse";

export const cleanName = (raw: string): string => cleanText(raw).replace(/\s+/g, " ");

/** Gives every column a name of its own. A name that the file uses once is never changed. */
export function uniqueNames(rawNames: string[], job: Job): string[] {
  const names = rawNames.map(cleanName);
  const taken = new Set(names.map((name) => name.toLowerCase()));
  const seen = new Set<string>();
  return names.map((name, index) => {
    const key = name.toLowerCase();
    const isOwn = name !== "" && !seen.has(key);
    seen.add(key);
    if (isOwn) return name;
    const base = name || `Column ${index + 1}`;
    let given = base;
    for (let copy = 2; taken.has(given.toLowerCase()); copy++) given = `${base} (${copy})`;
    taken.add(given.toLowerCase());
    const fault = name ? `repeats the name ${quote(name)}` : "has no name";
    if (job.options.headerRow !== 0)
      job.notes.push(`Column ${index + 1} ${fault}, so it is called ${quote(given)}.`);
    return given;
  });
}

/** The table of a format that declares its columns, whose rows count from 1. */
export function declaredTable(columns: Column[], rowCount: number, job: Job): Table {
  const names = uniqueNames(
    columns.map(({ name }) => name),
    job,
  );
  return {
    columns: columns.map((column, index) => ({
      ...column,
      name: names[index] ?? "",
      label: cleanName(column.label),
    })),
    rowCount,
    rowNumbers: new Uint32Array(rowCount).map((_, row) => row + 1),
    rowUnit: "row",
  };
}
