import { listOf, parseOrRefuse, record, Refusal } from "@priorwork/stats/schema";
import type { z } from "zod";
import { cellAt, type Column } from "../table";
import type { BaselineSummary } from "./balance";
import { participantRows, whyNotBaseline } from "./blind-baseline";
import { categorizer, type CharacteristicColumn } from "./characteristics";
import { codeKey, countValues, toTally } from "./codes";
import type { ColumnUse } from "./column-uses";
import { quoted, requireColumn } from "./columns";
import { applySteps, type Data } from "./harmonize";
import { ANY_NUMBER, typeMismatch, UNUSABLE, valuesOf } from "./numbers";
import { meanAndSd } from "./outcomes";
import { choiceOf, code, type Code, missingCodes, name, STEP_LIMITS } from "./schema-parts";
import type { HarmonizationSpec } from "./spec";
import { PROBLEM_WORDING } from "./wording";

const requestSchema = record({
  columns: listOf(
    record({
      column: name,
      kind: choiceOf("mean", "shares"),
      /** Pairs it with a column that another source names differently. */
      name: name.optional(),
      missing: missingCodes,
      categories: listOf(record({ code, category: code }), STEP_LIMITS.codes).optional(),
    }),
    STEP_LIMITS.steps,
  ),
  arm: choiceOf("control", "treatment").optional(),
});
export type BaselineRequest = z.output<typeof requestSchema>;

type Subject = { column: Column; rowCount: number; rows: Uint32Array; path: string } & Pick<
  CharacteristicColumn,
  "missing" | "categories"
>;

function refuse(path: string, message: string): never {
  throw new Refusal([{ path, message }]);
}

function meanOf({ column, rowCount, rows, missing, path }: Subject) {
  const mismatch = typeMismatch(column, ANY_NUMBER);
  if (mismatch) refuse(path, mismatch);
  const values = valuesOf(column, rowCount, ANY_NUMBER, missing);
  const stray = rows.find((row) => values[row] === UNUSABLE);
  if (stray !== undefined) {
    refuse(path, `Must hold only numbers and missing codes; got ${quoted([cellAt(column, stray)])}.`);
  }
  const n = rows.filter((row) => !Number.isNaN(values[row])).length;
  return { kind: "mean" as const, mean: null, sd: null, ...meanAndSd(values, rows), n };
}

const FEW_SINGLES = 3;

function sharesOf({ column, rows, path, ...coding }: Subject) {
  const { values, distinct } = toTally(countValues(column, rows));
  if (distinct > values.length) refuse(path, `Must have at most ${values.length} values; got ${distinct}.`);
  const categoryOf = categorizer(coding);
  const levels = new Map<Code, { value: Code; count: number }>();
  let n = 0;
  for (const { value: cell, count } of values) {
    const value = categoryOf(cell);
    if (value === null) continue;
    const level = levels.get(codeKey(value)) ?? { value, count: 0 };
    levels.set(codeKey(value), { ...level, count: level.count + count });
    n += count;
  }
  // Summaries are shown to every member and outlive a purge, so they must not be a list of participants' own values.
  const singles = [...levels.values()].filter(({ count }) => count === 1).length;
  if (singles > FEW_SINGLES && singles > n / 2) {
    refuse(path, `Must hold categories; most rows have a value of their own in ${quoted([column.name])}.`);
  }
  const shares = Array.from(levels.values(), (level) => ({ ...level, share: level.count / n }));
  return { kind: "shares" as const, shares, n };
}

/** Summarizes columns over the rows that the steps retain. The steps need no outcome, but must not be paused. */
export function summarizeBaseline(data: Data, spec: unknown, request: BaselineRequest): BaselineSummary[] {
  const { columns, arm } = parseOrRefuse(requestSchema, request);
  const { run, flags } = applySteps(data, spec);
  const open = flags.find(({ choice }) => !choice);
  if (open) refuse("steps", `Must not be paused; got the problem "${PROBLEM_WORDING[open.code].title}".`);
  const isInArm =
    arm && (run.isInArm?.[arm] ?? refuse("arm", "Must be left out unless a step splits by arm."));
  const rows = isInArm ? run.rows.filter(isInArm) : run.rows;
  return columns.map((wanted, index) => {
    const path = `columns.${index}.column`;
    const column = requireColumn(run.table, wanted.column, path);
    const subject = { ...wanted, column, rowCount: run.table.rowCount, rows, path };
    const summary = wanted.kind === "mean" ? meanOf(subject) : sharesOf(subject);
    return { name: wanted.name ?? column.name, ...summary, missing: rows.length - summary.n };
  });
}

/** `uses` are those of every set of steps on these data, for whatever target. */
export type BlindRequest = BaselineRequest["columns"][number] & { uses: [string, ColumnUse][] };

/** Summarizes a column of the main table over all its participants. The steps serve only to find what it must not be. */
export function summarizeBlind(data: Data, spec: HarmonizationSpec, request: BlindRequest): BaselineSummary {
  const { run } = applySteps(data, spec);
  const column = requireColumn(data.table, request.column, "column");
  const barred = whyNotBaseline(run, column, new Map(request.uses));
  if (barred) refuse("column", barred);
  const rows = participantRows(run, column, spec.participant);
  const subject = { column, rowCount: data.table.rowCount, rows, missing: request.missing, path: "column" };
  const summary = request.kind === "mean" ? meanOf(subject) : sharesOf(subject);
  return { name: request.name ?? column.name, ...summary, missing: rows.length - summary.n };
}
