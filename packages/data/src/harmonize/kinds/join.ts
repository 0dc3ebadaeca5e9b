import { listOf, record } from "@priorwork/stats/schema";
import { type Column, FILE_LIMITS, findColumn, type Table } from "../../table";
import { identifierKey, mapCells } from "../codes";
import { quoted, requireColumn } from "../columns";
import type { Run } from "../run";
import { choiceOf, codes, name, STEP_LIMITS, stepOf, whenExcluding } from "../schema-parts";
import { codesInWords } from "../words";
import { defineKind } from "./kind";
import { judge, MEETS } from "./restrict";

const [NO_MATCH, MANY_MATCHES] = [-1, -2];

const schema = stepOf("join", {
  table: name,
  key: name,
  /** The key's name in the joined table, where it differs. */
  otherKey: name.optional(),
  /** Picks the joined table's rows, such as those of one parameter. */
  where: listOf(record({ column: name, in: codes }), STEP_LIMITS.components).optional(),
  columns: listOf(name, FILE_LIMITS.columns).optional(),
  prefix: name.optional(),
  whenUnmatched: choiceOf("exclude", "keep").optional(),
  whenDuplicated: whenExcluding,
  whenUnused: choiceOf("ignore").optional(),
});

function pickRows(run: Run, other: Table, where: { column: string; in: (string | number)[] }[]): Uint32Array {
  let rows = new Uint32Array(other.rowCount).map((_, row) => row);
  where.forEach((rule, index) => {
    const column = requireColumn(other, rule.column, run.pathOf(`where.${index}.column`));
    run.showCodes(column, rule.in, rows);
    const verdicts = judge(column, other.rowCount, rule);
    rows = rows.filter((row) => verdicts[row] === MEETS);
  });
  return rows;
}

/** For each row of the main table its one row in the other; and the other's rows whose key no row has. */
function match(run: Run, key: Column, other: Table, otherKey: Column, picked: Uint32Array) {
  const idOf = new Map<string, number>();
  const otherIds = mapCells(otherKey, new Int32Array(other.rowCount), (cell) => {
    if (cell === null) return 0;
    const identifier = identifierKey(cell);
    const id = idOf.get(identifier) ?? idOf.size + 1;
    idOf.set(identifier, id);
    return id;
  });
  const ids = mapCells(key, new Int32Array(run.table.rowCount), (cell) =>
    cell === null ? 0 : (idOf.get(identifierKey(cell)) ?? 0),
  );
  const rowOf = new Int32Array(idOf.size + 1).fill(NO_MATCH);
  for (const row of picked) {
    const id = otherIds[row];
    if (id) rowOf[id] = rowOf[id] === NO_MATCH ? row : MANY_MATCHES;
  }
  const isUsed = new Uint8Array(rowOf.length);
  for (const id of ids) if (id) isUsed[id] = 1;
  return {
    matches: ids.map((id) => rowOf[id] ?? NO_MATCH),
    unused: run.where((row) => !isUsed[otherIds[row] ?? 0], picked),
  };
}

/** The values are gathered when first read, since most joined columns never are. */
function gather(column: Column, as: string, matches: Int32Array): Column {
  const heading = { name: as, label: column.label };
  const pick = <Out extends Uint32Array | Float64Array>(from: Out, out: Out, blank: number) => {
    matches.forEach((source, row) => (out[row] = source < 0 ? blank : (from[source] ?? blank)));
    return out;
  };
  if (column.type === "text") {
    let picked: Uint32Array | undefined;
    return {
      ...heading,
      type: "text",
      dictionary: column.dictionary,
      get codes() {
        return (picked ??= pick(column.codes, new Uint32Array(matches.length), 0));
      },
    };
  }
  let picked: Float64Array | undefined;
  return {
    ...heading,
    type: column.type,
    get values() {
      return (picked ??= pick(column.values, new Float64Array(matches.length), NaN));
    },
  };
}

export const join = defineKind(schema, {
  inWords: ({ table, key, otherKey, where = [], columns }) =>
    `Join ${columns ? `${columns.join(", ")} from ` : ""}${table} by ${key}${otherKey ? ` = ${otherKey}` : ""}` +
    where
      .map((rule, index) => `${index ? " and" : ", where"} ${rule.column} is ${codesInWords(rule.in)}`)
      .join(""),

  apply(step, run: Run) {
    const other = run.otherTables.get(step.table);
    if (!other) {
      const given = quoted([...run.otherTables.keys()]) || "there are none";
      run.refuse("table", `Must be one of the other tables (${given}); got ${quoted([step.table])}.`);
    }
    const key = run.read("key", step.key);
    const otherKey = requireColumn(other, step.otherKey ?? step.key, run.pathOf("otherKey"));
    const columns =
      step.columns?.map((wanted, index) => requireColumn(other, wanted, run.pathOf(`columns.${index}`))) ??
      other.columns.filter((column) => column !== otherKey);
    const renamed = (column: Column) => (step.prefix ?? "") + column.name;
    const clashes = columns.map(renamed).filter((as) => findColumn(run.table, as));
    if (clashes.length > 0) {
      const advice = 'List only the columns that you need, or give a "prefix".';
      run.refuse("columns", `Must not repeat a name, but both tables have ${quoted(clashes)}. ${advice}`);
    }

    const picked = pickRows(run, other, step.where ?? []);
    const { matches, unused } = match(run, key.column, other, otherKey, picked);
    const joined = { name: step.table, table: other, ineligible: new Uint8Array(other.rowCount) };
    const about = { column: key.column, detail: step.table };
    const having = (outcome: number) => run.where((row) => matches[row] === outcome && !key.unsettled?.[row]);
    run.flag({ code: "unmatchedKey", rows: having(NO_MATCH), ...about }, step.whenUnmatched);
    run.flag({ code: "duplicateKey", rows: having(MANY_MATCHES), ...about }, step.whenDuplicated);
    run.flag(
      { code: "unusedKey", rows: unused, column: otherKey, detail: step.table, joined },
      step.whenUnused,
    );

    const unsettled = new Uint8Array(matches.length).map((_, row) =>
      Number(
        matches[row] === NO_MATCH
          ? !step.whenUnmatched || key.unsettled?.[row] === 1
          : matches[row] === MANY_MATCHES,
      ),
    );
    for (const column of columns) {
      const origin = { column, ineligible: joined.ineligible };
      run.add("columns", { column: gather(column, renamed(column), matches), unsettled, origin });
    }
  },
});
