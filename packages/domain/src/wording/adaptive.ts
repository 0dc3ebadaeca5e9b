import { formatFigure, type Result } from "@priorwork/stats/schema";
import { statedOn } from "./figures";
import { borrowedScale, type Display, distanceScale, sampleSizeUnit } from "./scales";
import { sweepScale } from "./sweeps";

/** What a self-adapting weight does, and what it chose if there are data. */
export function selfAdaptingInWords(
  { model, borrowing, noBorrowing }: Result,
  display: Display,
): string | undefined {
  const rule = model.borrowing.robust?.informativeWeight;
  if (typeof rule !== "object") return undefined;
  const distance = distanceScale(display);
  const apart = statedOn(rule.delta, distance);
  const { priorOdds = 1 } = rule;
  const start = formatFigure(priorOdds / (1 + priorOdds), 2);
  const shown =
    noBorrowing && borrowing.priorWeight !== undefined
      ? `On these data it chose ${formatFigure(borrowing.priorWeight)}, and the prior is shown at that weight.`
      : "Until there are data, the prior is shown at the starting weight.";
  return (
    `The informative weight starts at ${start}. The rule raises it if the current data fit the history's ` +
    `${borrowedScale(display).name} better than one that is ${apart} away, and lowers it if not. ${shown}`
  );
}

/** Whether every outcome would borrow the same, to the digits that are shown. */
export const isConstantBorrowing = ({ y }: { y: number[] }): boolean =>
  y.every((size) => formatFigure(size) === formatFigure(y[0] ?? 0));

/** How much would be borrowed over the outcomes that the history finds plausible. */
export function borrowedAcrossOutcomesInWords(
  { curves, model }: Result,
  display: Display,
): string | undefined {
  if (!curves?.borrowed || model.borrowing.method === "none") return undefined;
  const { mean, maximum, at, y } = curves.borrowed;
  if (isConstantBorrowing(curves.borrowed))
    return `Whatever the outcome, the amount borrowed is ${formatFigure(mean)} ${sampleSizeUnit(display)}: it does not fall under conflict.`;
  const outcome = sweepScale("outcome", { display, centre: null, borrowing: model.borrowing }).format(at);
  const conflict = y.some((size) => size < 0) ? " Below zero, conflict has widened the posterior." : "";
  return (
    `Over the outcomes that the history predicts, the mean borrowed is ${formatFigure(mean)} ${sampleSizeUnit(display)}. ` +
    `The maximum is ${formatFigure(maximum)}, at ${outcome}.${conflict}`
  );
}
