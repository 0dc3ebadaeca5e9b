import type { AuditEvent } from "./events";

/** All that a live stream says. A page then asks for the changes themselves, as it would on a reload. */
export type News = {
  /** The last event of the page's project. */
  sequence?: number;
  /** The types of that project's new events. */
  types: AuditEvent["type"][];
  /** Whether another of the reader's projects has changed. */
  elsewhere: boolean;
};
