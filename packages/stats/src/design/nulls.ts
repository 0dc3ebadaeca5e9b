import type { Criterion } from "../schema/types";

/** The positions of the criteria with the highest bound. Their thresholds are the null hypotheses. */
export function mainCriteria(criteria: Criterion[]): number[] {
  const highest = Math.max(...criteria.map(({ probability }) => probability));
  return [...criteria.keys()].filter((index) => criteria[index]!.probability === highest);
}

export const nullEffects = (criteria: Criterion[]): number[] =>
  mainCriteria(criteria).map((index) => criteria[index]!.above ?? criteria[index]!.below!);

/** One minus the main criteria's bound. */
export const nominalLevel = (criteria: Criterion[]): number =>
  Number((1 - Math.max(...criteria.map(({ probability }) => probability))).toPrecision(12));
