import { z } from "zod";
import { event, target, text } from "../define-event";

export const draftEvents = [
  event(
    "draft.edited",
    { ...target, fields: z.array(text) },
    (e) =>
      `edited ${e.fields.length === 1 ? "1 field" : `${e.fields.length} fields`} in the draft for “${e.target}”`,
  ),
  event("draft.acknowledged", target, (e) => `took note of changed sources in the draft for “${e.target}”`),
];
