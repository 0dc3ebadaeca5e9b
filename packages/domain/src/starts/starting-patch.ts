import { type DraftFields, type DraftPatch, patchBetween } from "../plan";

const OF_THIS_TRIAL = /^(current|design|planned|source)\.|^(whyBorrow|protocolVersion|regulatoryAdvice)$/;
const MEASURED = /^(current|design|planned)\./;

/** Puts carried settings in a draft's place. What describes this trial, and no other's settings could, stays. */
export function startingPatch(typed: DraftFields, carried: DraftFields, isSameTarget: boolean): DraftPatch {
  const isRebased = (typed.basis ?? carried.basis) !== carried.basis;
  const stays = (field: string) =>
    (isSameTarget ? field.startsWith("current.") : OF_THIS_TRIAL.test(field)) &&
    !(isRebased && MEASURED.test(field));
  const own = Object.entries(typed).filter(([field]) => stays(field));
  return patchBetween(typed, { ...Object.fromEntries(own), ...carried });
}
