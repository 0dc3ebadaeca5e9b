import { armInWords } from "@priorwork/domain/wording";
import { studyInterval } from "@priorwork/stats";
import type { Target } from "../shell/load";
import type { ForestRow } from "./forest-plot";
import type { Source } from "./source-entry";

export const FOREST_LEVEL = 0.95;

/** Usable sources first. Figures entered for an earlier definition of the target may measure something else. */
export function forestRows(sources: Source[], { definition, substanceHash }: Target): ForestRow[] {
  const rows = sources.flatMap(({ name, harmonization, standing }) => {
    const arm = harmonization?.targetHash === substanceHash && harmonization.harmonizedFigures;
    if (!arm) return [];
    const { estimate, lower, upper } = studyInterval(definition.endpoint, arm, FOREST_LEVEL);
    return {
      name,
      figures: armInWords(arm, { unit: "" }),
      usable: standing.status === "usable",
      estimate,
      lower,
      upper,
    };
  });
  return rows.toSorted((a, b) => Number(b.usable) - Number(a.usable));
}
