import { summarizePrior } from "@priorwork/stats/calibrate";
import { formatFigure, type PriorSpec, type ProperSpec } from "@priorwork/stats/schema";
import { formatInterval, withUnit } from "./figures";
import { priorInWords } from "./priors";
import { type Display, parameterScale } from "./scales";
import { eventsWorthInWords } from "./times";

/** What a stated distribution says, so that nobody has to read it off its parameters. */
export function quantilesInWords(prior: ProperSpec, unit: string, factor = 1): string {
  const summary = summarizePrior(prior, 0.95);
  const median = `${formatFigure(summary.median && summary.median * factor)}${unit === "%" ? unit : ""}`;
  return `Median ${median}; 95% from ${withUnit(formatInterval(summary, factor), { unit })}.`;
}

export type PriorRow = [quantity: string, prior: string, units: string, implies: string];

/** A prior's own parameters are never in percent. What it says is on the scale of the results. */
export function priorRow(quantity: string, prior: PriorSpec, display: Display): PriorRow {
  const { unit } = parameterScale({ ...display, percent: false });
  const shown = parameterScale(display);
  if (prior.family === "flat") return [quantity, "Flat", unit, "Improper: it has no quantiles."];
  const worth = eventsWorthInWords(prior, display);
  // Under one event's worth, a hazard's quantiles are hundreds of orders of magnitude apart.
  const isDiffuse = worth !== undefined && prior.family === "gamma" && prior.shape < 1;
  const says = [worth, isDiffuse ? "" : quantilesInWords(prior, shown.unit, shown.factor)];
  return [quantity, priorInWords(prior), unit, says.join(" ").trim()];
}
