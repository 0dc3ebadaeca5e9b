import { z } from "zod";
import { id } from "../records/fields";
import { AREAS, type AuditEvent, EVENTS } from "./events";
import { isLook } from "./news";

type Kind = { label: string; events: readonly { type: AuditEvent["type"] }[] };

const WORKING_EDITS = new Set<AuditEvent["type"]>(["draft.edited", "worksheet.edited"]);

/** What changes an analysis, its data or its standing, without the steps that lead there. */
const DECISIONS = new Set<AuditEvent["type"]>([
  "project.changed",
  "project.unblinded",
  "target.created",
  "target.changed",
  "target.reranked",
  "source.harmonized",
  "file.purged",
  "cut.entered",
  "cut.corrected",
  "cut.released",
  "policy.changed",
  "version.saved",
  "version.locked",
  "version.unlocked",
  "version.declaredPlanned",
]);

const KINDS = {
  main: { label: "All but drafting", events: EVENTS.filter(({ type }) => !WORKING_EDITS.has(type)) },
  decisions: { label: "Decisions", events: EVENTS.filter(({ type }) => DECISIONS.has(type)) },
  looks: { label: "Views and downloads", events: EVENTS.filter(({ type }) => isLook(type)) },
  ...AREAS,
} satisfies Record<string, Kind>;

export type EventKind = keyof typeof KINDS;
export const EVENT_KINDS = Object.keys(KINDS) as EventKind[];

export const kindInWords = (kind: EventKind): string => KINDS[kind].label;
export const typesOfKind = (kind: EventKind) => KINDS[kind].events.map(({ type }) => type);

const day = z.iso.date("Enter a real date as YYYY-MM-DD.").optional();

/** Every part narrows the trail. Days are in UTC, and both are included. */
export const trailFilter = z.object({
  person: id.optional(),
  kind: z.enum(EVENT_KINDS, "Choose a kind from the list.").optional(),
  target: id.optional(),
  from: day,
  to: day,
  text: z.string().max(200, "Use at most 200 characters.").optional(),
});
export type TrailFilter = z.output<typeof trailFilter>;
