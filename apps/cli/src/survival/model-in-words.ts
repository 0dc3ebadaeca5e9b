import { methodInWords, priorInWords, timesInWords } from "@priorwork/domain/wording";
import type { SurvivalModel } from "@priorwork/stats/survival";
import { displayOf } from "../plain-text";

export const claim = ({ above, below }: { above?: number; below?: number }): string =>
  `hazard ratio ${above === undefined ? `< ${below}` : `> ${above}`}`;

export function modelInWords(model: SurvivalModel): string[] {
  const { cuts, effectPrior } = model;
  const counts = { ...model, endpoint: "count" as const, historical: [] };
  return [
    cuts.length === 0
      ? "Exponential survival with proportional hazards. The control's hazard has this prior:"
      : `Piecewise exponential survival with proportional hazards, cut at ${timesInWords(cuts, { unit: "" })}. ` +
        "The control's hazard has this prior in each interval:",
    methodInWords(counts, displayOf(counts)),
    ...(effectPrior ? [`The log hazard ratio starts from ${priorInWords(effectPrior)}.`] : []),
  ];
}
