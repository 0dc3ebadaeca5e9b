import { plansOneArm } from "@priorwork/domain/design";
import { dayInWords, type Label, LABEL_NAMES } from "@priorwork/domain/labels";
import { type Display, type Finding, type Grid, inPercent } from "@priorwork/domain/wording";
import type { CurrentData } from "@priorwork/stats/schema";
import type { Curves } from "../../charts/curve-plot";
import { type Block, type Definition, emphasis, figure, paragraph, quotation, table } from "../../model";
import type { Version } from "../snapshot";

export const displayOf = ({ context }: Version): Display => inPercent(context.measure);

export const borrows = ({ plan }: Version) => plan.model.borrowing.method !== "none";

/** By its outcomes where it has them, and else by its design. */
export const isSingleArm = ({ plan }: Version, current?: CurrentData): boolean =>
  current ? Boolean(current.treatment) && !current.control : plansOneArm(plan);

export const timeInWords = (at: string) => `${dayInWords(at)}, ${at.slice(11, 19)} UTC`;

export const labelName = ({ kind }: Label) => LABEL_NAMES[kind];

export const NOT_STATED = emphasis("Not stated.");

/** The team's own words, or that there are none. */
export const asWritten = (words: string | undefined): Block =>
  words ? quotation(words) : paragraph(NOT_STATED);

/** Without the entries that say nothing. */
export const stated = (entries: [string, string | null | undefined][]): Definition[] =>
  entries.flatMap(([term, meaning]): Definition[] => (meaning ? [[term, meaning]] : []));

export const columns = (...headings: string[]) => headings.map((heading) => ({ heading }));
export const figures = (...headings: string[]) => headings.map((heading) => ({ heading, numeric: true }));

export const findingsTable = (caption: string, findings: Finding[], note?: string) =>
  findings.length > 0 &&
  table({
    caption,
    columns: columns("Quantity", "Value", "How to read it"),
    rows: findings.map(({ term, value, caveat = "" }) => [term, value, caveat]),
    note,
  });

/** One of the screens' tables. */
export const gridTable = (
  { title, columns: [first = "", ...rest], rows, note }: Grid,
  caption = (own: string) => own,
) => table({ caption: caption(title), columns: [...columns(first), ...figures(...rest)], rows, note });

/** One of the screens' charts, under its own title unless `caption` says otherwise. */
export function curvesFigure(
  chart: (Curves & { title: string; description?: string }) | undefined,
  caption = (title: string) => title,
) {
  if (!chart) return undefined;
  const { title, description, ...curves } = chart;
  const note = description?.trim() || undefined;
  return figure({ caption: caption(title), note, chart: { kind: "curves", ...curves } });
}
