// A time-to-event design states survival at the first landmark, so the draft records the time at which it did.
import { type DraftFields, type DraftPatch, type FieldReader, isTrueControl, type Measure } from "../plan";
import { firstLandmark } from "./simulated-fields";

export const LANDMARK_FIELD = "design.landmark";

const isSurvival = (field: string) => isTrueControl(field) || field.startsWith("design.controlBelief.");
const statedSurvivals = (typed: DraftFields) => Object.keys(typed).filter(isSurvival);

/** Declares the typed survivals to be those at the landmark that `fields`, with their defaults, now have. */
export const keepSurvivals = (fields: DraftFields): DraftPatch => ({
  [LANDMARK_FIELD]: firstLandmark(fields),
});

/** Returns them to the history's. A named truth has no default, and so asks for its own again. */
export const clearSurvivals = (typed: DraftFields): DraftPatch =>
  Object.fromEntries([...statedSurvivals(typed), LANDMARK_FIELD].map((field) => [field, null]));

/** An edit of the design. One that states the first survival also records its time. */
export function withLandmark(
  patch: DraftPatch,
  typed: DraftFields,
  fields: DraftFields,
  { endpoint }: Measure,
): DraftPatch {
  const states = Object.entries(patch).some(([field, text]) => isSurvival(field) && text !== null);
  if (endpoint !== "timeToEvent" || !states) return patch;
  const recorded = statedSurvivals(typed).length > 0 ? typed[LANDMARK_FIELD] : undefined;
  // With every such edit, so that a run of typing stays one step to undo.
  return { ...patch, [LANDMARK_FIELD]: recorded ?? firstLandmark(fields) };
}

export function checkLandmark(reader: FieldReader, typed: DraftFields, { endpoint, unit }: Measure): void {
  const [then, now] = [typed[LANDMARK_FIELD], firstLandmark(reader.fields)];
  if (endpoint !== "timeToEvent" || !then || then === now || statedSurvivals(typed).length === 0) return;
  reader.refuse(
    LANDMARK_FIELD,
    `Survival was typed for ${then} ${unit}, but the first landmark is now ${now} ${unit}.`,
  );
}
