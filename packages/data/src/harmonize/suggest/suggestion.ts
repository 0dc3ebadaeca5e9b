import type { EndpointKind } from "@priorwork/stats/schema";
import type { ColumnPreview } from "../../preview/preview-table";
import type { Step } from "../kinds";
import type { Code, TimeUnit } from "../schema-parts";
import { countOf } from "../words";

/** A time-to-event target's unit, and its cutoff in that unit, as a survival step takes them. */
export type Timeline = { to: TimeUnit; cutoff?: number };

/** What the steps must arrive at: a target's endpoint, in one arm or in both. */
export type Goal = {
  endpoint: EndpointKind;
  byArm: boolean;
  /** A binary target's cutoff, where it is a time. */
  window?: { cutoff: number; unit: TimeUnit };
  timeline?: Timeline;
  /** A count's, where its exposure is a time. */
  exposureUnit?: TimeUnit;
};

export type Alternative = { label: string; steps: Step[] };

/** A question about a file. The user confirms at most one of its alternatives. */
export type Suggestion = {
  title: string;
  why: string;
  alternatives: Alternative[];
  /** A standard or the file itself says that the first alternative is the right one. */
  isLikely?: boolean;
  /** What no answer means, where the figures can well be right without one. */
  otherwise?: string;
};

/** A column that a step makes has only a name. */
export type Seen = Pick<ColumnPreview, "name"> & Partial<ColumnPreview>;

export const named = <Column extends Pick<Seen, "name">>(
  columns: Column[],
  wanted: string,
): Column | undefined => columns.find(({ name }) => name.toUpperCase() === wanted);

export const codesOf = (column: Seen | undefined): Code[] =>
  column?.values?.flatMap(({ value }) => value ?? []) ?? [];

/** In place of the commonest first, so that every file offers them alike. */
export const sortedCodesOf = (column: Seen): Code[] =>
  codesOf(column).toSorted((a, b) => String(a).localeCompare(String(b), "en", { numeric: true }));

/** "osTime_days" becomes "os time days". */
export const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** "Placebo (86 rows)". */
export const withRows = ({ values }: Seen, code: Code): string =>
  `${code} (${countOf(values?.find(({ value }) => value === code)?.count ?? 0, "row")})`;

export const keeping = (column: Seen, code: Code): Alternative => ({
  label: `${column.name} is ${withRows(column, code)}`,
  steps: [{ step: "restrict", column: column.name, in: [code] }],
});

/** A question with no answer to offer is not asked. */
export const asked = (suggestion: Suggestion): Suggestion[] =>
  suggestion.alternatives.length > 0 ? [suggestion] : [];
