import type { DraftFields, DraftPatch } from "./types";

/** For each edited field, the values that the edit may replace: the one it was made over, and any sent since. */
export type Replaceable = Record<string, (string | null)[]>;

/** The edits that change `stored` and overwrite nothing that their author has not seen. The rest are clashes, or done. */
export function editsToTake(stored: DraftFields, patch: DraftPatch, over: Replaceable): DraftPatch {
  const taken = Object.entries(patch).filter(([field, text]) => {
    const theirs = stored[field] ?? null;
    return theirs !== text && (over[field]?.includes(theirs) ?? true);
  });
  return Object.fromEntries(taken);
}
