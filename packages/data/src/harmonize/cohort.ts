// Participants' rows for a regression. They are exactly those that the steps' summary counts.
import type { Value } from "@priorwork/stats/regression";
import type { Table } from "../table";
import { oneRowEach } from "./blind-baseline";
import { type CharacteristicColumn, characteristicValues } from "./characteristics";
import { requireColumn } from "./columns";
import { applySteps, type Data } from "./harmonize";
import { EVENT, NON_EVENT, type Outcome } from "./outcomes";
import { Run } from "./run";

/** Each row's outcome and its time or exposure. They are not finite where unknown. */
function measuresOf({ status, followUp, values, exposure }: Outcome) {
  if (followUp) return { outcome: Float64Array.from(followUp.events), time: followUp.times };
  const coded = (each: number) => (each === EVENT ? 1 : each === NON_EVENT ? 0 : NaN);
  return { outcome: values ?? Float64Array.from(status ?? [], coded), time: exposure };
}

/** Gives nothing while the steps are paused or define no outcome. An event and the treatment are 1. */
export function cohortRows(data: Data, spec: unknown) {
  const { run, flags } = applySteps(data, spec);
  const { table, isInArm } = run;
  if (!run.outcome || flags.some(({ choice }) => !choice)) return undefined;
  const { outcome, time } = measuresOf(run.outcome);
  const hasArm = (row: number) => !isInArm || isInArm.control(row) || isInArm.treatment(row);
  const rows = run.rows.filter(
    (row) => Number.isFinite(outcome[row]) && Number.isFinite(time?.[row] ?? 0) && hasArm(row),
  );
  const picked = (values: Float64Array) => Array.from(rows, (row) => values[row] ?? null);
  return {
    outcome: picked(outcome),
    time: time && picked(time),
    treated: isInArm && Array.from(rows, (row) => Number(isInArm.treatment(row))),
    valuesOf: (wanted: CharacteristicColumn): Value[] =>
      characteristicValues(requireColumn(table, wanted.column, ""), table.rowCount, rows, wanted),
  };
}

export type CohortRows = NonNullable<ReturnType<typeof cohortRows>>;

/**
 * These columns for every participant in the table, whatever any steps do with them. The rows are sorted by their own
 * values, so the result depends on nothing else in the file, not even on its order.
 */
export function blindColumns(
  table: Table,
  participant: string | undefined,
  wanted: CharacteristicColumn[],
): Value[][] {
  const run = new Run(table, new Map());
  const columns = wanted.map((each) => {
    const column = requireColumn(table, each.column, "");
    return characteristicValues(column, table.rowCount, oneRowEach(run, column, participant), each);
  });
  const keys = (columns[0] ?? []).map((_, row) => JSON.stringify(columns.map((values) => values[row])));
  const order = [...keys.entries()].sort(([, a], [, b]) => Number(a > b) - Number(a < b));
  return columns.map((values) => order.map(([row]) => values[row] ?? null));
}
