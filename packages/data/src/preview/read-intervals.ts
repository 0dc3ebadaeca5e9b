import { type Arm, parseArm, Refusal } from "@priorwork/stats/schema";
import type { SummaryField } from "./summary-columns";

/** A cell is a number, text that is none, or undefined where it is blank. */
export type FigureRow = { row: number; figureOf: (field: SummaryField) => number | string | undefined };
export type RowFault = { row: number; field: SummaryField; message: string };
export type ReadFigures = { arm?: Arm; faults: RowFault[] };

/** One study's events and exposure, from a row for each of its intervals in the order of time. */
export function readIntervals(rows: FigureRow[]): ReadFigures {
  const faults: RowFault[] = [];
  const [first] = rows;
  if (first && (first.figureOf("start") ?? 0) !== 0) {
    faults.push({
      row: first.row,
      field: "start",
      message:
        "A study's first interval must start at 0. If this row continues the study above it, spell its name alike.",
    });
  }
  const listed = (field: SummaryField) => rows.map(({ figureOf }) => figureOf(field));
  try {
    const figures = {
      cuts: listed("start").slice(1),
      events: listed("events"),
      exposure: listed("exposure"),
    };
    return { arm: parseArm("timeToEvent", "historical", figures), faults };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const { path, message } of error.problems) {
      const [list, index = "0"] = path.split(".");
      const field = list === "events" || list === "exposure" ? list : "start";
      const { row = 0 } = rows[Number(index) + Number(field === "start")] ?? {};
      faults.push({ row, field, message });
    }
    return { faults };
  }
}
