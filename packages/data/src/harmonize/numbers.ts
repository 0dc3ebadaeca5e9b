import { LIMITS } from "@priorwork/stats/schema";
import { type Column, isoDay, plainNumber, SECONDS_PER_DAY } from "../table";
import { classify, mapCells } from "./codes";
import { type Field, quoted } from "./columns";
import type { Run } from "./run";
import { type Code, HOURS_IN, type TimeUnit } from "./schema-parts";

/** Among a step's working values, where NaN is missing, this marks one that is there but cannot be used. */
export const UNUSABLE = Infinity;

/** How a step reads a column: the values that it allows, and the words for them. */
export type Scale = { words: string; isDate?: boolean; allows?: (value: number) => boolean };
export const ANY_NUMBER: Scale = { words: "a number" };
export const DATE: Scale = { words: "a whole date", isDate: true };
export const TIME_SPAN: Scale = { words: "a time of at least 0", allows: (value) => value >= 0 };

const HOLDS = { number: "numbers", date: "dates", dateTime: "dates", time: "times of day" };

/** Why the column's type rules out this scale, if it does. A blank column has no type to speak of. */
export function typeMismatch(column: Column, { isDate }: Scale): string | undefined {
  if (column.type === "text" || column.values.every(Number.isNaN)) return undefined;
  const [wanted, held] = [isDate ? "dates" : "numbers", HOLDS[column.type]];
  return wanted === held
    ? undefined
    : `Must be a column of ${wanted}; ${quoted([column.name])} holds ${held}.`;
}

/** Each row's number, or its date in days. */
export function valuesOf(column: Column, rowCount: number, scale: Scale, missing?: Code[]): Float64Array {
  const values = new Float64Array(rowCount);
  if (column.type === "text") {
    mapCells(column, values, (cell) => {
      if (cell === null) return NaN;
      const value = (scale.isDate ? isoDay : plainNumber)(String(cell));
      return Number.isNaN(value) ? UNUSABLE : value;
    });
  } else {
    values.set(column.values);
  }
  const isCoded = missing?.length
    ? classify(column, rowCount, [[1, missing]], { blank: 1, unlisted: 0 })
    : [];
  for (let row = 0; row < rowCount; row++) {
    const stored = values[row] ?? NaN;
    const value = column.type === "dateTime" ? Math.floor(stored / SECONDS_PER_DAY) : stored;
    if (Number.isNaN(value) || (isCoded.length > 0 && isCoded[row])) values[row] = NaN;
    else
      values[row] = Math.abs(value) > LIMITS.magnitude || scale.allows?.(value) === false ? UNUSABLE : value;
  }
  return values;
}

export type Numbers = Field & { values: Float64Array };
export type ReadChoices = { missing?: Code[]; whenImpossible?: "exclude" };

/** Reads the column that a step names in `field`, and flags the values that it needs but cannot use. */
export function readNumbers(
  run: Run,
  field: string,
  name: string,
  scale: Scale,
  step: ReadChoices,
  isNeeded?: Uint8Array,
): Numbers {
  const source = run.read(field, name);
  const { column, unsettled } = source;
  const mismatch = typeMismatch(column, scale);
  if (mismatch) run.refuse(field, mismatch);
  const values = valuesOf(column, run.table.rowCount, scale, step.missing);
  const rows = run.where((row) => values[row] === UNUSABLE && isNeeded?.[row] !== 0);
  run.flag(
    { code: "impossibleValue", rows, column, detail: scale.words, mayBeCodes: true },
    step.whenImpossible,
  );
  if (unsettled) for (const row of run.allRows) if (unsettled[row]) values[row] = UNUSABLE;
  return { ...source, values };
}

/** The unit of a column of times, which a step may state but not contradict. */
export function unitInForce(run: Run, field: string, stated: TimeUnit | undefined, times: Field) {
  const { column, timeUnit } = times;
  if (stated && timeUnit && stated !== timeUnit) {
    const found = `the unit of ${quoted([column.name])}; got "${stated}"`;
    run.refuse(field, `Must be "${timeUnit}", ${found}. A timeUnit step converts it.`);
  }
  return timeUnit ?? stated;
}

/** Adds a column that `compute` fills, row by row, from the inputs' values where these are all usable. */
export function derive(
  run: Run,
  name: string,
  inputs: Float64Array[],
  compute: (row: number) => number,
  traits: Omit<Field, "column"> = {},
  field = "as",
): void {
  const values = new Float64Array(run.table.rowCount);
  const unsettled = new Uint8Array(values.length);
  for (let row = 0; row < values.length; row++) {
    let isUsable = true;
    for (const input of inputs) isUsable &&= input[row] !== UNUSABLE;
    const value = isUsable ? compute(row) : UNUSABLE;
    unsettled[row] = Number(value === UNUSABLE);
    values[row] = value === UNUSABLE ? NaN : value;
  }
  run.add(field, { ...traits, column: { name, label: "", type: "number", values }, unsettled });
}

const TRUSTED_DIGITS = 14;
const EXACT_POWERS = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** Drops the binary rounding error of arithmetic on numbers of this `size`, so that 0.3 − 0.1 meets a bound of 0.2. */
export function tidy(value: number, size: number): number {
  const shift = EXACT_POWERS[TRUSTED_DIGITS - Math.ceil(Math.log10(size))];
  return shift === undefined ? value : Math.round(value * shift) / shift + 0;
}

export function convertTime(time: number, from: TimeUnit, to: TimeUnit): number {
  const converted = time * (HOURS_IN[from] / HOURS_IN[to]);
  return tidy(converted, converted);
}
