import { changedFields, changes } from "../changes";
import { event, target } from "../define-event";

const MOST_NAMED = 3;

export const draftEvents = [
  event("draft.edited", { ...target, changes }, (e) => {
    const fields =
      e.changes.length > MOST_NAMED ? `${e.changes.length} fields` : `the ${changedFields(e.changes)}`;
    return `edited ${fields} in the draft for “${e.target}”`;
  }),
  event("draft.acknowledged", target, (e) => `took note of changed sources in the draft for “${e.target}”`),
];
