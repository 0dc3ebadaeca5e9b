import {
  type DoubleCount,
  doubleCounts,
  type Harmonization,
  type Material,
  materialOf,
  type Overlaps,
} from "@priorwork/domain/harmonization";
import { CURRENT_TRIAL } from "@priorwork/domain/records";
import type { Cut } from "./read-cuts";

/** The current trial's files and participants, as far as these cuts show them. Typing over figures hides neither. */
export function materialsOf(cuts: Cut[]): Material[] {
  return cuts.flatMap(({ name, files, revisions }) => {
    const label = `the current trial's “${name}”`;
    const entries = revisions.toReversed().flatMap(({ outcomes }) => Object.entries(outcomes));
    const latest = new Map(
      entries.flatMap(([targetId, { records }]) => (records ? [[targetId, records] as const] : [])),
    );
    const recorded = Array.from(latest.values(), (records) => materialOf(CURRENT_TRIAL, label, records));
    // Once steps say which files all the figures came from, one that was replaced is no longer the trial's.
    if (latest.size > 0 && entries.every(([targetId]) => latest.has(targetId))) return recorded;
    return [
      { ...materialOf(CURRENT_TRIAL, label, undefined), fileHashes: files.map(({ hash }) => hash) },
      ...recorded.map((material) => ({ ...material, fileHashes: [] })),
    ];
  });
}

type Borrowed = { id: string; name: string; harmonization: Harmonization | null };

/** Where these sources hold the current trial's own files or participants. `otherId` is the source's. */
export function sharedWithCuts(sources: Borrowed[], cuts: Cut[], overlaps: Overlaps): DoubleCount[] {
  const materials = materialsOf(cuts);
  return sources.flatMap(({ id, name, harmonization }) =>
    doubleCounts(materialOf(id, `“${name}”`, harmonization?.records), materials, overlaps)
      .slice(0, 1)
      .map((count) => ({ ...count, otherId: id })),
  );
}
