import type { Column } from "../table";
import { classify, codeKey } from "./codes";
import { binaryOutcome, EVENT, MISSING, NON_EVENT, UNSETTLED } from "./outcomes";
import type { Run } from "./run";
import { type Code, codes, missingCodes, name } from "./schema-parts";
import type { Choice } from "./types";
import { codesInWords } from "./words";

export const codingFields = { column: name, event: codes, nonEvent: codes, missing: missingCodes };
export type Coding = { column: string; event: Code[]; nonEvent: Code[]; missing?: Code[] };

export const codingInWords = ({ column, event, nonEvent, missing = [] }: Coding) =>
  `${column} is an event at ${codesInWords(event)}, no event at ${codesInWords(nonEvent)}` +
  (missing.length > 0 ? `, missing at ${codesInWords(missing)}` : "");

/** Each row's status under a coding. Flags the codes that it leaves out. */
export function readStatus(run: Run, coding: Coding, component?: number) {
  const field = component === undefined ? "column" : `components.${component}.column`;
  const { column, unsettled } = run.read(field, coding.column);
  const status = classify(
    column,
    run.table.rowCount,
    [
      [EVENT, coding.event],
      [NON_EVENT, coding.nonEvent],
      [MISSING, coding.missing],
    ],
    { blank: MISSING, unlisted: UNSETTLED },
  );
  run.showCodes(column);
  if (column.name.toUpperCase() === "CNSR" && coding.nonEvent.some((code) => codeKey(code) === codeKey(0))) {
    run.warn(
      "reversedCensoring",
      `${column.name} = 0 is coded as no event. In ADaM it is the event, and 1 or more is censored. Check the coding.`,
    );
  }
  run.flag({
    code: "unclassifiedCode",
    rows: run.where((row) => status[row] === UNSETTLED),
    column,
    component,
  });
  if (unsettled) for (const row of run.allRows) if (unsettled[row]) status[row] = UNSETTLED;
  return { column, status };
}

/** Gives the rows the status that the choice names. With no choice they stay unsettled. */
export function assume(status: Uint8Array, rows: number[], choice: Choice | undefined): void {
  const assumed = choice === "event" ? EVENT : choice === "nonEvent" ? NON_EVENT : UNSETTLED;
  for (const row of rows) status[row] = assumed;
}

export function defineBinary(run: Run, recorded: Uint8Array, whenMissing?: Choice, column?: Column): void {
  run.defineOutcome(binaryOutcome(recorded));
  const rows = run.where((row) => recorded[row] === MISSING);
  run.flag({ code: "missingOutcome", rows, column }, whenMissing);
  const status = recorded.slice();
  assume(status, rows, whenMissing);
  run.outcome = binaryOutcome(status);
}
