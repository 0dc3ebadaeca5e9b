import { asCounts, type Harmonization, type Standing, STATUS_LABELS } from "@priorwork/domain/harmonization";
import type { Measure } from "@priorwork/domain/plan";
import { armInWords, axisLabel, borrowedScale } from "@priorwork/domain/wording";
import { studyInterval } from "@priorwork/stats";
import { type Arm, type EndpointKind, isTimesArm, type TimesArm, totalsOf } from "@priorwork/stats/schema";
import type { ForestRow } from "./source-forest";

type Source = {
  name: string;
  standing: Standing;
  harmonization: (Harmonization & { targetHash: string }) | null;
};
type Target = { definition: { endpoint: EndpointKind; unit?: string }; substanceHash: string };

/** Without the number of participants, for which a row has no room. */
function exposureInWords(arm: TimesArm, unit = ""): string {
  const { events, exposure } = totalsOf(arm);
  return armInWords({ cuts: [], events: [events], exposure: [exposure] }, { unit });
}

export const FOREST_LEVEL = 0.95;

export const forestAxis = (measure: Measure): string =>
  measure.endpoint === "timeToEvent"
    ? `Event rate over all follow-up (per person-${measure.unit.slice(0, -1)})`
    : axisLabel(borrowedScale(measure));

/** Usable sources first. Figures entered for an earlier definition of the target may measure something else. */
export function forestRows(
  sources: Source[],
  { definition, substanceHash }: Target,
  factor = 1,
): ForestRow[] {
  // Times to an event are drawn as their overall event rate.
  const endpoint = definition.endpoint === "timeToEvent" ? "count" : definition.endpoint;
  function intervalOf(arm: Arm) {
    const { estimate, lower, upper } = studyInterval(endpoint, asCounts(arm), FOREST_LEVEL);
    return { estimate: estimate * factor, lower: lower * factor, upper: upper * factor };
  }
  const stageOf = (arm: Arm, onScale = true) => ({
    figures: isTimesArm(arm) ? exposureInWords(arm, definition.unit) : armInWords(arm, { unit: "" }),
    interval: onScale ? intervalOf(arm) : null,
  });
  const rows = sources.flatMap(({ name, harmonization, standing: { status } }) => {
    if (harmonization?.targetHash !== substanceHash || !harmonization.harmonizedFigures) return [];
    const figuresBefore = harmonization.overallFigures ?? harmonization.figures;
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
