import type { CurrentData } from "@priorwork/stats/schema";
import type { Plan, PlanContext, Scenario } from "../plan";
import {
  CONTRAST_LABELS,
  directionInWords,
  ENDPOINT_LABELS,
  substanceOf,
  TARGET_FIELD_LABELS,
  type TargetDefinition,
} from "../records";
import { analysesOf, NO_BORROWING_ID, PRIMARY_ID, type RunSummary } from "../scenarios";
import { timesInWords } from "../wording";
import type { Quantity } from "./reading";

export type ColumnCut = { id: string; name: string; sealed: boolean; revision: number; superseded: boolean };

/** One version on one data cut, or on none. */
export type Column = {
  key: string;
  version: number;
  /** Whether the version is the plan in force. */
  isPlan?: boolean;
  cut: ColumnCut | null;
  current: CurrentData | null;
  target: TargetDefinition;
  plan: Plan;
  context: PlanContext;
  run?: { id: string; summary: RunSummary };
};

/** A primary analysis that borrows nothing is its own result without borrowing. */
const idIn = ({ plan }: Column, id: string): string =>
  id === NO_BORROWING_ID && plan.model.borrowing.method === "none" ? PRIMARY_ID : id;

export function scenarioIn(column: Column, id: string): Scenario | undefined {
  const own = idIn(column, id);
  return analysesOf(column.plan).find((scenario) => scenario.id === own);
}

export function outcomeIn(column: Column, id: string) {
  const own = idIn(column, id);
  return column.run?.summary.outcomes.find((outcome) => outcome.id === own);
}

export function figuresIn(column: Column, id: string) {
  const outcome = outcomeIn(column, id);
  return outcome?.status === "done" ? outcome.figures : undefined;
}

export function cutName(cut: ColumnCut | null): string {
  if (!cut) return "Prior only";
  return `${cut.name}${cut.superseded ? `, revision ${cut.revision}, since corrected` : ""}${cut.sealed ? " (sealed)" : ""}`;
}

export const columnName = ({ version, cut }: Pick<Column, "version" | "cut">): string =>
  `Version ${version} · ${cutName(cut)}`;

export function quantityOf({ current }: Pick<Column, "current">): Quantity {
  if (!current) return "prior";
  return current.treatment || current.effect ? "effect" : "control";
}

const QUANTITY_WORDS: Record<Quantity, string> = {
  prior: "a prior with no current data",
  control: "the control arm alone",
  effect: "the effect of treatment",
};

export function substanceInWords(target: TargetDefinition): Record<string, string> {
  return {
    ...substanceOf(target),
    endpoint: ENDPOINT_LABELS[target.endpoint].label,
    contrast: CONTRAST_LABELS[target.contrast],
    better: directionInWords(target),
  };
}

const quoted = (text?: string) => (text ? `“${text}”` : "not stated");

/** Every reason why a column's figures do not measure what another's do. None, if they can be compared. */
export function whyApart(column: Column, other: Column): string[] {
  const [own, others] = [substanceInWords(column.target), substanceInWords(other.target)];
  const redefined = Object.entries(TARGET_FIELD_LABELS).flatMap(([field, label]) =>
    own[field] === others[field]
      ? []
      : `${label} is ${quoted(own[field])} in version ${column.version}, but ${quoted(others[field])} in version ${other.version}.`,
  );
  const [quantity, otherQuantity] = [quantityOf(column), quantityOf(other)];
  const [landmark, otherLandmark] = [column, other].map(({ plan }) => plan.model.landmarks?.[0]);
  if (quantity !== "effect" && landmark && otherLandmark && landmark !== otherLandmark)
    redefined.push(
      `Survival is at ${timesInWords([landmark], column.context.measure)} in version ${column.version}, but at ${timesInWords([otherLandmark], other.context.measure)} in version ${other.version}.`,
    );
  if (quantity === otherQuantity) return redefined;
  return [
    ...redefined,
    `One describes ${QUANTITY_WORDS[quantity]}, the other ${QUANTITY_WORDS[otherQuantity]}.`,
  ];
}

export const areComparable = (column: Column, other: Column): boolean => whyApart(column, other).length === 0;

/**
 * The result that a column is set against: on the same data the plan in force, or else the version before it; failing
 * those, the same version on earlier data, or else the nearest before it.
 * `columns` are ordered by cut, then by version.
 */
export function baselineOf(column: Column, columns: Column[]): Column | undefined {
  const earlier = columns
    .slice(0, columns.indexOf(column))
    .filter((other) => other.run && areComparable(column, other));
  const onSameData = earlier.filter(
    ({ cut }) => cut?.id === column.cut?.id && cut?.revision === column.cut?.revision,
  );
  return (
    onSameData.find(({ isPlan }) => isPlan) ??
    onSameData.at(-1) ??
    earlier.findLast(({ version }) => version === column.version) ??
    earlier.at(-1)
  );
}

/** The two results to explain. Without a choice: the last that has a baseline, or else the last two. */
export function choosePair(
  columns: Column[],
  asked: { from?: string; to?: string },
): [Column, Column] | undefined {
  const results = columns.filter(({ run }) => run);
  const [askedFrom, askedTo] = [asked.from, asked.to].map((key) =>
    results.find((column) => column.key === key),
  );
  const others = results.filter((column) => column !== askedFrom);
  const latest = others.filter((column) => quantityOf(column) === quantityOf(others.at(-1) ?? column));
  const to =
    others.find((column) => column === askedTo) ??
    latest.findLast((column) => baselineOf(column, columns)) ??
    others.at(-1);
  if (!to) return undefined;
  const rest = results.filter((column) => column !== to);
  const from =
    askedFrom ?? baselineOf(to, columns) ?? rest.find((column) => areComparable(column, to)) ?? rest.at(-1);
  return from && [from, to];
}
