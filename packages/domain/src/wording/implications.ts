import { formatProbability, isSurvival, type Result } from "@priorwork/stats/schema";
import { methodFor } from "../methods";
import { selfAdaptingInWords } from "./adaptive";
import { formatInterval, formatStatedPercent, withUnit } from "./figures";
import { controlScale, type Display } from "./scales";
import { independenceInWords, priorMedianInWords } from "./survival";

function methodImplications(result: Result, display: Display) {
  const { borrowing } = result.model;
  return methodFor(borrowing.method).implications?.(borrowing, result, display) ?? {};
}

/** The method's own settings in one sentence, in clinical units where it can be. */
export function settingsImplyInWords(result: Result, display: Display): string | undefined {
  const { clinical, ofSetting } = methodImplications(result, display);
  return clinical?.[0] ?? ofSetting;
}

/** The prior in one sentence, always in clinical units. */
export const priorImpliesInWords = (result: Result, display: Display): string =>
  methodImplications(result, display).clinical?.[0] ?? priorRangeInWords(result, display);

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

function massOutside(mass: number | undefined, kind: string): string | undefined {
  if (mass === undefined) return undefined;
  return `The prior gives ${formatProbability(mass)} to values that ${kind}.`;
}

/** What the prior says before any current data, in clinical units. */
export function priorImplications(result: Result, display: Display): string[] {
  const { clinical = [], ofSetting } = methodImplications(result, display);
  const sentences = [
    ...clinical,
    priorRangeInWords(result, display),
    ...(isSurvival(result) ? [priorMedianInWords(result, display), independenceInWords(result)] : []),
    ofSetting,
    selfAdaptingInWords(result, display),
    massOutside(result.priorMass?.impossible, "cannot occur"),
    massOutside(result.priorMass?.implausible, "the team calls implausible"),
    result.model.borrowing.method === "none"
      ? undefined
      : "These are assumptions: a tight prior does not prove that the trials are comparable.",
  ];
  return sentences.filter((sentence) => sentence !== undefined);
}
