import { formatStatedPercent, priorInWords } from "@priorwork/domain/wording";
import { formatFigure, formatProbability } from "@priorwork/stats/schema";
import type { SurvivalDesign, SurvivalDesignResult, SurvivalTruth } from "@priorwork/stats/survival";
import { paragraphs, table } from "../plain-text";
import { claim, modelInWords } from "./model-in-words";

function truthInWords({ control, effect }: SurvivalTruth): string {
  const listed = (value: number | number[]) => [value].flat().join(", ");
  const isStated = typeof effect === "number" || Array.isArray(effect);
  const ratio = isStated ? `ratio ${listed(effect)}` : `log ratio ${priorInWords(effect)}`;
  return `control hazard ${listed(control)}; ${ratio}`;
}

function conductInWords({ design, success }: SurvivalDesign): string[] {
  const { control, treatment, accrual, followUp, events, dropout } = design;
  const criteria = success.map(
    (each) => `P(${claim(each)}) exceeds ${formatStatedPercent(each.probability)}`,
  );
  return [
    `Design: ${treatment.n} treated and ${control?.n || "no"} control participants enter over a time of ${accrual}, ` +
      `with a dropout hazard of ${dropout}.`,
    `The one analysis is ${followUp} after accrual ends${events ? `, or at ${events} events if sooner` : ""}.`,
    `The trial succeeds if ${criteria.join(" and ")}.`,
  ];
}

/** A design's simulated figures as plain text. */
export function describeSimulation(result: SurvivalDesignResult, design: SurvivalDesign): string {
  const { noBorrowing, events, duration, simulation } = result;
  const columns = noBorrowing ? [result, noBorrowing] : [result];
  const rows = design.truths.map((truth, index) => [
    truthInWords(truth),
    ...columns.map(
      ({ success, monteCarloError }) =>
        `${formatProbability(success[index]!)} ± ${formatFigure(100 * monteCarloError[index]!, 2)}`,
    ),
    formatFigure(events.mean[index]),
    formatFigure(duration.mean[index]),
  ]);
  const titles = ["This prior", "No borrowing"].slice(0, columns.length);
  return paragraphs([
    [...modelInWords(design), ...conductInWords(design)],
    table([["Probability of success if", ...titles, "Mean events", "Mean duration"], ...rows]),
    [
      `From ${simulation.trials} simulated trials at each truth, with seed ${simulation.seed}. ` +
        "After ± is the Monte Carlo standard error, in percentage points.",
      ...new Set(result.notes.map(({ reason }) => `Note. ${reason}`)),
    ],
  ]);
}
