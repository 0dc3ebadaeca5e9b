import { z } from "zod";
import { inTarget } from "../records";

export const MOST_COLUMNS = 60;
export const USUAL_VERSIONS = 4;
const MOST_ASKED = 1000;

/** Stands for no current data, where a cut would. */
export const PRIOR_ONLY = "prior";

const key = z.string().max(200);

/** Whatever is left out, or names nothing that this reader can see, is chosen for them. */
export const compareInput = inTarget.extend({
  versions: z.array(z.int32()).max(MOST_ASKED).default([]),
  cuts: z.array(key).max(MOST_ASKED).default([]),
  from: key.optional(),
  to: key.optional(),
  scenario: key.optional(),
});

/** A cut's own id follows its corrections. A revision that was since corrected has a key of its own. */
export const cutKey = (cut: { id: string; revision: number; superseded: boolean } | null): string =>
  cut ? cut.id + (cut.superseded ? `_${cut.revision}` : "") : PRIOR_ONLY;

export const columnKey = (version: number, cut: string): string => `${version}.${cut}`;

/** Both lists are oldest first. Without a choice, the plan in force and the latest few. */
export function chooseVersions(saved: number[], asked: number[], inForce: number | null = null): number[] {
  const chosen = saved.filter((number) => asked.includes(number));
  const latest = saved.slice(-USUAL_VERSIONS);
  return chosen.length > 0 ? chosen : saved.filter((number) => number === inForce || latest.includes(number));
}

/**
 * `open` are the keys of the cuts that the reader may see, oldest first, and `ranOn` those that each chosen version
 * was run on. Without a choice: the latest cut and each version's latest result, or all of a lone version's.
 */
export function chooseCuts(open: string[], ranOn: string[][], asked: string[]): string[] {
  const all = [PRIOR_ONLY, ...open];
  const chosen = all.filter((cut) => asked.includes(cut));
  if (chosen.length > 0) return chosen;
  const results = ranOn.flatMap((cuts) =>
    open.filter((cut) => cuts.includes(cut)).slice(ranOn.length > 1 ? -1 : 0),
  );
  return all.filter(
    (cut) => results.includes(cut) || cut === all.at(-1) || (cut === PRIOR_ONLY && results.length === 0),
  );
}
