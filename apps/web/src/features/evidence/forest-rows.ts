import { STATUS_LABELS } from "@priorwork/domain/harmonization";
import { armInWords } from "@priorwork/domain/wording";
import type { ForestRow } from "@priorwork/report/charts";
import { studyInterval } from "@priorwork/stats";
import type { Arm } from "@priorwork/stats/schema";
import type { Target } from "../shell/load";
import type { Source } from "./source-entry";

export const FOREST_LEVEL = 0.95;

/** Usable sources first. Figures entered for an earlier definition of the target may measure something else. */
export function forestRows(sources: Source[], { definition, substanceHash }: Target): ForestRow[] {
  const stageOf = (arm: Arm, onScale = true) => ({
    figures: armInWords(arm, { unit: "" }),
    interval: onScale ? studyInterval(definition.endpoint, arm, FOREST_LEVEL) : null,
  });
  const rows = sources.flatMap(({ name, harmonization, figuresBefore, standing: { status } }) => {
    if (harmonization?.targetHash !== substanceHash || !harmonization.harmonizedFigures) return [];
    const isConverted = harmonization.records?.steps.some(({ step }) => step === "convert");
    const before = figuresBefore && stageOf(figuresBefore, !isConverted);
    const after = stageOf(harmonization.harmonizedFigures);
    return {
      name,
      standing: STATUS_LABELS[status],
      usable: status === "usable",
      before: before?.figures === after.figures ? null : before,
      after,
    };
  });
  return rows.toSorted((a, b) => Number(b.usable) - Number(a.usable) || b.standing.localeCompare(a.standing));
}
