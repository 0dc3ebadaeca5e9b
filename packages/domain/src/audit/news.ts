// Every page loads this, so it takes only a type from the events and their schemas.
import type { AuditEvent } from "./events";

/** All that a live stream says. A page then asks for the changes themselves, as it would on a reload. */
export type News = {
  /** The last event of the page's project. */
  sequence?: number;
  /** The types of that project's new events. */
  types: AuditEvent["type"][];
  /** Whether another of the reader's projects has changed, in a way that shows on pages. */
  elsewhere: boolean;
};

/** Views and downloads, which change nothing. */
const LOOKS: AuditEvent["type"][] = [
  "export.made",
  "bundle.exported",
  "import.downloaded",
  "file.downloaded",
  "outcomes.viewed",
  "preview.tried",
  "rows.downloaded",
  "document.downloaded",
];

export const isLook = (type: AuditEvent["type"]): boolean => LOOKS.includes(type);

/** Looks and draft edits are most events. Only the audit trail and the editor show them, and those ask for themselves. */
export const UNSHOWN_EVENTS: AuditEvent["type"][] = [...LOOKS, "draft.edited"];

export const showsOnPages = (type: AuditEvent["type"]): boolean => !UNSHOWN_EVENTS.includes(type);

/** An analyst's everyday work notifies nobody. */
export const mayNotify = (type: AuditEvent["type"]): boolean =>
  showsOnPages(type) && !/^(version\.(saved|run)$|(run|file|worksheet|source)\.)/.test(type);
