import { formatFigure, formatProbability, isSurvival, type Result } from "@priorwork/stats/schema";
import { selfAdaptingInWords } from "./adaptive";
import { formatInterval, formatStated, formatStatedPercent, formatValue, withUnit } from "./figures";
import { heterogeneityLearnedInWords, heterogeneityMeaningInWords } from "./heterogeneity";
import { controlScale, type Display, distanceScale, parameterScale, precisionUnit } from "./scales";
import { hazardDiscrepancyInWords, independenceInWords, priorMedianInWords } from "./survival";

/** What a commensurate prior says of the distance between the new and the true historical value. */
export function discrepancyInWords(result: Result, display: Display): string | undefined {
  if (isSurvival(result)) return hazardDiscrepancyInWords(result, display);
  const { implied } = result.borrowing;
  const { borrowing, level } = result.model;
  if (!implied || borrowing.method !== "commensurate") return undefined;
  const distance = distanceScale(display);
  const beyond = implied.beyond.map((probability, index) => {
    const tolerance = formatStated(borrowing.clinicalTolerances?.[index] ?? 0, distance.factor);
    return `; ${formatProbability(probability)} that it is more than ${tolerance} away`;
  });
  const name = parameterScale(display).name;
  const sure = `${formatStatedPercent(level)} sure`;
  const claim =
    implied.within === null
      ? `too wide to be ${sure} of any distance between the new ${name} and the true historical one`
      : `${sure} that the new ${name} is within ${formatValue(implied.within, distance)} of the true historical one`;
  const subject = borrowing.robust
    ? "The informative part is "
    : implied.within === null
      ? "The prior is "
      : "";
  return `${subject}${claim}${beyond.join("")}.`;
}

/** The interval of the whole prior. */
export function priorRangeInWords({ prior, model, borrowing }: Result, display: Display): string {
  const scale = controlScale(display, model);
  if (prior.lower === null || prior.upper === null)
    return `The prior is too wide to give an interval for the ${scale.name}.`;
  const range = withUnit(formatInterval(prior, scale.factor), scale);
  const level = formatStatedPercent(model.level);
  const added = [
    (borrowing.implied ?? (model.cuts && borrowing.discrepancy)) && "the history's own uncertainty",
    model.borrowing.robust && "the vague part",
  ];
  const included = added.some(Boolean) ? `, with ${added.filter(Boolean).join(" and ")} included` : "";
  return `The ${level} prior interval for the ${scale.name} is ${range}${included}.`;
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

/** What a normalized power prior says of its discount. */
export function discountPriorInWords({ borrowing: { discountPrior }, model }: Result): string | undefined {
  if (!discountPrior) return undefined;
  return (
    `Before the current data, the discount has median ${formatFigure(discountPrior.median)} and ` +
    `${formatStatedPercent(model.level)} interval ${formatInterval(discountPrior)}.`
  );
}

function massOutside(mass: number | undefined, kind: string): string | undefined {
  if (mass === undefined) return undefined;
  return `The prior gives ${formatProbability(mass)} to values that ${kind}.`;
}

/** What the prior says before any current data, in clinical units. */
export function priorImplications(result: Result, display: Display): string[] {
  const sentences = [
    discrepancyInWords(result, display),
    conditionalRange(result, display),
    heterogeneityMeaningInWords(result, display),
    heterogeneityLearnedInWords(result, display),
    priorRangeInWords(result, display),
    ...(isSurvival(result) ? [priorMedianInWords(result, display), independenceInWords(result)] : []),
    precisionQuantiles(result, display),
    discountPriorInWords(result),
    selfAdaptingInWords(result, display),
    massOutside(result.priorMass?.impossible, "cannot occur"),
    massOutside(result.priorMass?.implausible, "the team calls implausible"),
    result.model.borrowing.method === "none"
      ? undefined
      : "These are assumptions: a tight prior does not prove that the trials are comparable.",
  ];
  return sentences.filter((sentence) => sentence !== undefined);
}
