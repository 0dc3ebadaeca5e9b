import { z } from "zod";
import { changedFields, changes } from "../changes";
import { event, number, target, text } from "../define-event";

const MOST_NAMED = 3;

export const draftEvents = [
  event("draft.edited", { ...target, changes }, (e) => {
    const fields =
      e.changes.length > MOST_NAMED ? `${e.changes.length} fields` : `the ${changedFields(e.changes)}`;
    return `edited ${fields} in the draft for “${e.target}”`;
  }),
  event(
    "draft.settingsTaken",
    { ...target, fromTarget: z.string().nullable(), fromVersion: number, fromHash: text, fromLabel: text },
    (e) => {
      const origin = e.fromTarget === null ? "a target in another project" : `“${e.fromTarget}”`;
      return `took the settings of version ${e.fromVersion} (${e.fromLabel}) of ${origin} into the draft for “${e.target}”`;
    },
  ),
  event("draft.acknowledged", target, (e) => `took note of changed sources in the draft for “${e.target}”`),
];
