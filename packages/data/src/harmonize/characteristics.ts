// What is known of each participant before randomization, under the names and categories that every file shares.
import type { Value } from "@priorwork/stats/regression";
import { Refusal } from "@priorwork/stats/schema";
import { cellAt, type Column } from "../table";
import { whyNotBaseline } from "./blind-baseline";
import { codeKey } from "./codes";
import { type ColumnUse, columnUses } from "./column-uses";
import { requireColumn } from "./columns";
import { applySteps, type Data } from "./harmonize";
import { ANY_NUMBER, UNUSABLE, valuesOf } from "./numbers";
import type { Code } from "./schema-parts";

/** Where one file holds a characteristic. */
export type CharacteristicColumn = {
  name: string;
  column: string;
  kind: "mean" | "shares";
  missing?: Code[];
  /** A code that is not listed is `other`, or without that a category of its own. */
  categories?: { code: Code; category: Code }[];
  other?: Code;
};

/** `barred` says why it cannot be a covariate. */
export type PinnedCharacteristic = CharacteristicColumn & { barred?: string };

type Coding = Pick<CharacteristicColumn, "missing" | "categories" | "other">;

/** From a cell to its category, or to `null` if it is missing. */
export function categorizer({ missing = [], categories = [], other }: Coding): (cell: Value) => Value {
  const known = new Map<Code, Value>([
    ...categories.map(({ code, category }) => [codeKey(code), category] as const),
    ...missing.map((code) => [codeKey(code), null] as const),
  ]);
  return (cell) => {
    if (cell === null || cell === "") return null;
    const category = known.get(codeKey(cell));
    return category === undefined ? (other ?? cell) : category;
  };
}

/** The characteristic's value in each of these rows. */
export function characteristicValues(
  column: Column,
  rowCount: number,
  rows: Uint32Array,
  wanted: CharacteristicColumn,
): Value[] {
  if (wanted.kind === "shares") {
    const categoryOf = categorizer(wanted);
    return Array.from(rows, (row) => categoryOf(cellAt(column, row)));
  }
  const numbers = valuesOf(column, rowCount, ANY_NUMBER, wanted.missing);
  if (rows.some((row) => numbers[row] === UNUSABLE))
    throw new Refusal([
      { path: "", message: `${column.name} holds something besides numbers and missing codes.` },
    ]);
  return Array.from(rows, (row) => (Number.isNaN(numbers[row]) ? null : (numbers[row] ?? null)));
}

/** Names each of these columns, and bars those that were not known before randomization. `uses` are other steps' on these data. */
export function pinCharacteristics(
  data: Data,
  spec: unknown,
  wanted: (Omit<CharacteristicColumn, "name"> & { name?: string })[],
  uses: [string, ColumnUse][] = [],
): PinnedCharacteristic[] {
  const { run, steps } = applySteps(data, spec);
  const allUses = new Map([...uses, ...columnUses(steps)]);
  /** The column, and those that steps or a join made it from. */
  const ancestry = (column: Column): Column[] => {
    const origin = run.fieldOf(column).origin?.column;
    const step = steps.find((each) => "as" in each && each.as.toLowerCase() === column.name.toLowerCase());
    const parents = step && "column" in step ? ancestry(requireColumn(run.table, step.column, "")) : [];
    return [column, ...(origin ? [{ ...column, name: origin.name }] : []), ...parents];
  };
  return wanted.map((each) => {
    const column = requireColumn(run.table, each.column, "");
    const [barred] = ancestry(column).flatMap((one) => whyNotBaseline(run, one, allUses) ?? []);
    return { ...each, name: each.name?.trim() || column.name, ...(barred && { barred }) };
  });
}
