import type { Criterion } from "@priorwork/stats/schema";
import type { Measure, Scenario } from "../plan";
import { analysesOf, NO_BORROWING_ID, PRIMARY_ID, PRIMARY_NAME } from "../scenarios";
import { inPercent } from "../wording";
import {
  areComparable,
  baselineOf,
  type Column,
  columnName,
  figuresIn,
  outcomeIn,
  quantityOf,
  scenarioIn,
  whyApart,
} from "./column";
import { type Gauge, gaugeFor, type Reading, readingOf } from "./reading";
import { historyRowsOf, UNADJUSTED } from "./rows";
import { same } from "./same";

export type Mark = "added" | "removed" | "changed";

export type MatrixCell = {
  /** Whether the column's version has this scenario. */
  planned: boolean;
  /** Against the version before it among those chosen. */
  mark?: Mark;
  reading?: Reading;
  /** Why a scenario that was run has no figures. */
  reason?: string;
  /** Its decision is not that of the column's baseline. */
  flips?: true;
};

export type MatrixColumn = Pick<Column, "key" | "version" | "cut"> & {
  runId?: string;
  level: number;
  success: Criterion[];
  baseline?: { key: string; name: string };
};

/** Columns that measure one thing on one scale. `apart` says why they are not with the first matrix's. */
export type Matrix = {
  gauge: Gauge;
  measure: Measure;
  apart: string[];
  /** What its figures leave out. */
  caveat?: string;
  columns: MatrixColumn[];
  rows: { id: string; name: string; cells: MatrixCell[] }[];
};

/** All but the current data that a scenario's figures depend on. */
function substanceOf({ model, sourceIds, choices = [] }: Scenario, { context }: Column) {
  const { borrowing, treatmentPrior, variance, success, level, cuts, cutRule, effectPrior } = model;
  const history = sourceIds.map((id) => context.sources.find((source) => source.id === id)?.figures);
  return {
    cuts,
    cutRule,
    effectPrior,
    borrowing,
    treatmentPrior,
    variance,
    success,
    level,
    sourceIds,
    choices,
    history,
    regression: model.regression,
    rows: historyRowsOf({ model, sourceIds, context }),
  };
}

function markOf(id: string, column: Column, before: Column): Mark | undefined {
  const [now, then] = [scenarioIn(column, id), scenarioIn(before, id)];
  if (!now) return then && "removed";
  if (!then) return "added";
  return same(substanceOf(now, column), substanceOf(then, before)) ? undefined : "changed";
}

function matrixOf(columns: Column[], first: Column, reference: Column): Matrix {
  const measure = inPercent(first.context.measure);
  const results = columns.flatMap(({ run }) => run?.summary.outcomes ?? []);
  const gauge = gaugeFor(
    quantityOf(first),
    measure,
    results.flatMap((outcome) => (outcome.status === "done" ? outcome.figures : [])),
    first.plan.model,
  );
  const newestFirst = columns.toSorted((one, other) => other.version - one.version);
  const placed = columns.map((column) => ({
    column,
    before: newestFirst.find(({ version }) => version < column.version),
    baseline: baselineOf(column, columns),
  }));
  const names = new Map([
    [PRIMARY_ID, PRIMARY_NAME],
    [NO_BORROWING_ID, "No borrowing"],
  ]);
  for (const { id, name } of newestFirst.flatMap(({ plan }) => analysesOf(plan))) {
    if (!names.has(id)) names.set(id, name);
  }

  function cellOf(id: string, { column, before, baseline }: (typeof placed)[number]): MatrixCell {
    const outcome = outcomeIn(column, id);
    const mark = before && markOf(id, column, before);
    const cell = { planned: scenarioIn(column, id) !== undefined, ...(mark && { mark }) };
    if (!outcome) return cell;
    if (outcome.status !== "done") return { ...cell, reason: outcome.reason };
    const reading = readingOf(outcome.figures, gauge);
    const metBefore = baseline && figuresIn(baseline, id)?.decision?.met;
    const flips = reading.met !== undefined && metBefore === !reading.met;
    return { ...cell, reading, ...(flips && { flips }) };
  }

  const hasCovariates = columns.some(({ plan }) => analysesOf(plan).some(({ model }) => model.regression));
  return {
    gauge,
    measure,
    apart: whyApart(first, reference),
    ...(gauge.quantity === "prior" && hasCovariates && { caveat: UNADJUSTED }),
    columns: placed.map(({ column: { key, version, cut, run, plan }, baseline }) => ({
      key,
      version,
      cut,
      runId: run?.id,
      level: plan.model.level,
      success: gauge.quantity === "effect" ? (plan.model.success ?? []) : [],
      baseline: baseline && { key: baseline.key, name: columnName(baseline) },
    })),
    rows: [...names].map(([id, name]) => ({ id, name, cells: placed.map((place) => cellOf(id, place)) })),
  };
}

/** One matrix for each thing that the columns measure: first that of `reference`, then the newest first. */
export function matricesOf(columns: Column[], reference: Column): Matrix[] {
  const leaders: Column[] = [];
  for (const column of [reference, ...columns.toReversed()]) {
    if (!leaders.some((leader) => areComparable(column, leader))) leaders.push(column);
  }
  return leaders.map((leader) =>
    matrixOf(
      columns.filter((column) => areComparable(column, leader)),
      leader,
      reference,
    ),
  );
}
