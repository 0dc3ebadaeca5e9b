import { type TargetPlace, targetPath } from "../shell/paths";
import type { Source } from "./source-entry";

/** A source with a file may still use its published figures for this target. */
export const isFromFile = ({ harmonization, files }: Source) =>
  Boolean(harmonization?.records) || (files.length > 0 && !harmonization?.figures);

export const isOpen = ({ standing: { status } }: Source) => status !== "usable" && status !== "excluded";

/** Where a source is checked and decided. */
export const workPath = (place: TargetPlace, source: Source) =>
  targetPath(place, `evidence/${source.id}${isFromFile(source) ? "/harmonize" : ""}`);

/** The open sources that follow this one in the list, then those ahead of it. */
export function openAfter(sources: Source[], sourceId: string): Source[] {
  const at = sources.findIndex(({ id }) => id === sourceId);
  return [...sources.slice(at + 1), ...sources.slice(0, at)].filter(isOpen);
}
