import { type TrailFilter, trailFilter } from "@priorwork/domain/audit";
import { checkInput } from "@priorwork/domain/records";

const PARTS = ["text", "person", "kind", "target", "from", "to"] as const;

/** The filter as its form and its address hold it. An empty `kind` leaves out working edits. */
export type Asked = Record<(typeof PARTS)[number], string>;
export type Search = Record<string, string | string[] | undefined>;

export const EVERYTHING = "all";

export const askedIn = (search: Search) =>
  Object.fromEntries(PARTS.map((part) => [part, String(search[part] ?? "")])) as Asked;

export const cursorIn = ({ before }: Search) =>
  /^\d{1,9}$/.test(String(before)) ? Number(before) : undefined;

const given = (asked: Record<string, string>) => Object.entries(asked).filter(([, value]) => value);

export const queryOf = (asked: Asked, before?: number): string =>
  `?${new URLSearchParams(given({ ...asked, before: String(before ?? "") }))}`;

/** A faulty part is left out, and named. */
export function readFilter(asked: Asked): { filter: TrailFilter; errors: Partial<Asked> } {
  const parts = given({ ...asked, kind: asked.kind === EVERYTHING ? "" : asked.kind || "main" });
  const { problems = [] } = checkInput(trailFilter, Object.fromEntries(parts));
  const errors = Object.fromEntries(problems.map(({ field, message }) => [field, message]));
  const filter = trailFilter.parse(Object.fromEntries(parts.filter(([part]) => !errors[part])));
  if (filter.from && filter.to && filter.to < filter.from) errors.to = "This is before the first day.";
  return { filter, errors };
}
