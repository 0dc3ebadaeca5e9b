import { type AuditEvent, EVENTS, isLook } from "./events";

/** All that a live stream says. A page then asks for the changes themselves, as it would on a reload. */
export type News = {
  /** The last event of the page's project. */
  sequence?: number;
  /** The types of that project's new events. */
  types: AuditEvent["type"][];
  /** Whether another of the reader's projects has changed, in a way that shows on pages. */
  elsewhere: boolean;
};

/** Looks and draft edits are most events. Only the audit trail and the editor show them, and those ask for themselves. */
export const showsOnPages = (type: AuditEvent["type"]): boolean => !isLook(type) && type !== "draft.edited";

/** An analyst's everyday work notifies nobody. */
export const mayNotify = (type: AuditEvent["type"]): boolean =>
  showsOnPages(type) && !/^(version\.(saved|run)$|(run|file|worksheet|source)\.)/.test(type);

export const UNSHOWN_EVENTS = EVENTS.map(({ type }) => type).filter((type) => !showsOnPages(type));
