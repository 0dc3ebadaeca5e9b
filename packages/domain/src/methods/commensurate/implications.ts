import {
  formatFigure,
  formatProbability,
  isSurvival,
  type Result,
  type SpecOf,
  type SurvivalResult,
} from "@priorwork/stats/schema";
import {
  formatInterval,
  formatStated,
  formatStatedPercent,
  formatValue,
  statedOn,
  withUnit,
} from "../../wording/figures";
import { acrossIntervals, asSurvival, survivalAt } from "../../wording/hazard-ratios";
import { type Display, distanceScale, parameterScale, precisionUnit } from "../../wording/scales";
import { WIDEST_LOG_SD } from "../../wording/times";
import type { Implications } from "../method";

/** What the prior says of the new hazards against the true historical ones. */
function hazardDiscrepancyInWords(
  tolerances: number[],
  result: SurvivalResult,
  display: Display,
): string | undefined {
  const { borrowing, level } = result.model;
  const { discrepancy, intervals = [] } = result.borrowing;
  if (!discrepancy) return undefined;
  const sure = `${formatStatedPercent(level)} sure`;
  const subject = borrowing.robust ? "If the history applies, the prior is" : "The prior is";
  const { lower, upper } = discrepancy;
  if (lower === null || upper === null || upper > 2 * WIDEST_LOG_SD)
    return `${subject} too wide to be ${sure} how the rate of events in this trial's controls compares with the true historical rate.`;
  const ratios = { lower: Math.exp(lower), upper: Math.exp(upper) };
  const beyond = tolerances.flatMap((tolerance, index) => {
    const chances = intervals.flatMap(({ implied }) => implied?.beyond[index] ?? []);
    const distance = statedOn(tolerance, distanceScale(display));
    return chances.length > 0
      ? ` The chance of a gap of more than ${distance} is ${acrossIntervals(chances, formatProbability, "depending on the time")}.`
      : [];
  });
  const centre = survivalAt(result, ({ implied }) => implied?.centre);
  // The claim holds for each interval by itself, and not for all at once: hence "any one time".
  return (
    `${subject} ${sure} that, at any one time, this trial's controls have events at ${formatInterval(ratios)} times the true historical rate.` +
    asSurvival(centre, ratios, result, display) +
    beyond.join("")
  );
}

/** What the prior says of the distance between the new and the true historical value. */
function discrepancyInWords(tolerances: number[], result: Result, display: Display): string | undefined {
  if (isSurvival(result)) return hazardDiscrepancyInWords(tolerances, result, display);
  const { implied } = result.borrowing;
  const { borrowing, level } = result.model;
  if (!implied) return undefined;
  const distance = distanceScale(display);
  const beyond = implied.beyond.map((probability, index) => {
    const tolerance = formatStated(tolerances[index] ?? 0, distance.factor);
    return `; ${formatProbability(probability)} that it is more than ${tolerance} away`;
  });
  const name = parameterScale(display).name;
  const sure = `${formatStatedPercent(level)} sure`;
  const claim =
    implied.within === null
      ? `too wide to be ${sure} of any distance between the new ${name} and the true historical one`
      : `${sure} that the new ${name} is within ${formatValue(implied.within, distance)} of the true historical one`;
  const subject = borrowing.robust
    ? "If the history applies, the prior is "
    : implied.within === null
      ? "The prior is "
      : "";
  return `${subject}${claim}${beyond.join("")}.`;
}

function conditionalRange({ borrowing: { implied }, model }: Result, display: Display): string | undefined {
  if (!implied || implied.lower === null || implied.upper === null) return undefined;
  const whose = model.borrowing.robust ? "informative part's " : "";
  const scale = parameterScale(display);
  return (
    `Were the historical ${scale.name} exactly ${formatValue(implied.centre, scale)}, the ${whose}` +
    `${formatStatedPercent(model.level)} interval would be ${withUnit(formatInterval(implied, scale.factor), scale)}.`
  );
}

function precisionQuantiles({ borrowing: { precisionPrior }, model }: Result, display: Display) {
  if (!precisionPrior) return undefined;
  return (
    `The precision has prior median ${formatFigure(precisionPrior.median)} and ${formatStatedPercent(model.level)} ` +
    `interval ${formatInterval(precisionPrior)}, in ${precisionUnit(display)}.`
  );
}

export const implications = (
  { clinicalTolerances = [] }: SpecOf<"commensurate">,
  result: Result,
  display: Display,
): Implications => ({
  clinical: [discrepancyInWords(clinicalTolerances, result, display), conditionalRange(result, display)],
  ofSetting: precisionQuantiles(result, display),
});
