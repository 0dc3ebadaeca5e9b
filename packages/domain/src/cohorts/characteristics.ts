import type { BaselineSummary, PinnedCharacteristic } from "@priorwork/data/steps";
import type { Characteristic } from "./types";

export const COVARIATE_TYPES = { mean: "number", shares: "category" } as const;

/** A name must fit in a draft's field, after a scenario's prefix. */
const LONGEST_NAME = 100;

/** What a plan may know of a file's characteristics. `baseline` are their summaries, in the same order. */
export function characteristicsOf(
  pinned: PinnedCharacteristic[],
  baseline: BaselineSummary[],
): Characteristic[] {
  return pinned.map(({ name, kind, barred: known }, index) => {
    const summary = baseline[index];
    const barred =
      known ?? (name.length > LONGEST_NAME && `Its name is over ${LONGEST_NAME} characters long.`);
    return {
      name,
      type: COVARIATE_TYPES[kind],
      categories: summary?.kind === "shares" ? summary.shares.map(({ value }) => value) : [],
      missing: summary?.missing ?? 0,
      ...(barred && { barred }),
    };
  });
}
