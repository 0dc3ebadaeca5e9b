import { formatFigure, type Result } from "@priorwork/stats/schema";
import { formatStated, withUnit } from "./figures";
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
  const apart = (share: number) => withUnit(formatStated(share * rule.delta, distance.factor), distance);
  const { priorOdds = 1 } = rule;
  const start = formatFigure(priorOdds / (1 + priorOdds), 2);
  const chosen =
    noBorrowing && borrowing.priorWeight !== undefined
      ? `On these data it chose ${formatFigure(borrowing.priorWeight)}.`
      : `Until there are data, the prior is shown at ${start}.`;
  return (
    `The informative weight rises towards 1 if the observed ${borrowedScale(display).name} is at the history's, ` +
    `is near ${start} at ${apart(0.5)} from it, and falls towards 0 at ${apart(1)} or more. ${chosen}`
  );
}

/** How much would be borrowed over the outcomes that the history finds plausible. */
export function borrowedAcrossOutcomesInWords(
  { curves, model }: Result,
  display: Display,
): string | undefined {
  if (!curves?.borrowed || model.borrowing.method === "none") return undefined;
  const { mean, maximum, at } = curves.borrowed;
  const outcome = sweepScale("outcome", { display, centre: null, borrowing: model.borrowing }).format(at);
  return (
    `Over the outcomes that the history predicts, the mean borrowed is ${formatFigure(mean)} ${sampleSizeUnit(display)}. ` +
    `The maximum is ${formatFigure(maximum)}, at ${outcome}.`
  );
}
