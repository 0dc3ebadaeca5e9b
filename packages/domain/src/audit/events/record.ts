import { z } from "zod";
import { event, text } from "../define-event";

export const EXPORT_FORMATS = ["csv", "xlsx", "json", "svg", "png", "R", "zip"] as const;

export const recordEvents = [
  event("project.archived", { reason: text }, () => "archived the project"),
  event("project.restored", { reason: text }, () => "restored the project from the archive"),
  event(
    "export.made",
    // A custodian's has no title, which could tell the team something.
    { title: text.nullable(), format: z.enum(EXPORT_FORMATS), targetId: text.nullable() },
    (e) =>
      `downloaded ${e.title === null ? "a chart or table" : `“${e.title}”`} as ${e.format.toUpperCase()}`,
  ),
];
