import { splitList } from "@priorwork/domain/plan";

export const INTERVAL_FIELDS = ["cuts", "events", "exposure"] as const;
export type IntervalField = (typeof INTERVAL_FIELDS)[number];
/** An arm's three lists as typed, or one row's cells. A row's cut is where it starts, so the first has none. */
export type TypedIntervals = Record<IntervalField, string>;

export const BLANK_ROW: TypedIntervals = { cuts: "", events: "", exposure: "" };

/** A list drops its empty entries, which would move every later figure up a row. This one is refused instead. */
const BLANK = "blank";

export function toRows(lists: Partial<TypedIntervals>): TypedIntervals[] {
  const cells = (field: IntervalField) =>
    splitList(lists[field] ?? "").map((cell) => (cell === BLANK ? "" : cell));
  const [cuts, events, exposure] = [["", ...cells("cuts")], cells("events"), cells("exposure")];
  return Array.from({ length: Math.max(cuts.length, events.length, exposure.length) }, (_, row) => ({
    cuts: cuts[row] ?? "",
    events: events[row] ?? "",
    exposure: exposure[row] ?? "",
  }));
}

export function toLists(rows: TypedIntervals[]): TypedIntervals {
  const listed = (field: IntervalField, from = 0) =>
    rows
      .slice(from)
      .map((row) => row[field].replace(/;|(?<=,)\s+/g, "").trim() || (rows.length > 1 ? BLANK : ""))
      .join("; ");
  return { cuts: listed("cuts", 1), events: listed("events"), exposure: listed("exposure") };
}

/** Lays cells copied from a spreadsheet over the table, rightwards and down from one cell. */
export function withPasted(
  rows: TypedIntervals[],
  top: number,
  left: IntervalField,
  text: string,
): TypedIntervals[] {
  const fields = INTERVAL_FIELDS.slice(INTERVAL_FIELDS.indexOf(left));
  const lines = text.trimEnd().split(/\r?\n/);
  return Array.from({ length: Math.max(rows.length, top + lines.length) }, (_, row) => {
    const cells = lines[row - top]?.split("\t").slice(0, fields.length) ?? [];
    return { ...BLANK_ROW, ...rows[row], ...Object.fromEntries(cells.map((cell, at) => [fields[at], cell])) };
  });
}
