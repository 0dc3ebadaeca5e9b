// What a time-to-event prior implies, and what its fit found. Hazards are compared as ratios.
import { type Figure, formatFigure, formatProbability, type SurvivalResult } from "@priorwork/stats/schema";
import { methodFor } from "../methods";
import {
  formatEstimate,
  formatInterval,
  formatStatedPercent,
  formatValue,
  pValue,
  withUnit,
} from "./figures";
import { type Finding, reasonFor } from "./notes";
import { armScale, type Display } from "./scales";
import { isUnbounded } from "./times";

export function priorMedianInWords({ prior: { medianTime }, model }: SurvivalResult, display: Display) {
  if (isUnbounded(medianTime)) return undefined;
  const time = withUnit(formatFigure(medianTime.median), display);
  return `It puts the control arm's median time to the event at ${time}, with a ${formatStatedPercent(model.level)} interval of ${formatInterval(medianTime)}.`;
}

/** A drift that all intervals share is less likely under such a prior than one interval's range suggests. */
export function independenceInWords({ model: { borrowing, cuts } }: SurvivalResult): string | undefined {
  if (cuts.length === 0 || !methodFor(borrowing.method).intervals?.departAlone) return undefined;
  return (
    "Each interval departs from the history independently of the others, so the departures tend to cancel. " +
    "More intervals therefore borrow more, at the same settings."
  );
}

/** Borrowing is counted in events, which are what a hazard ratio's precision rests on. */
export function eventsBorrowed(result: SurvivalResult): Finding[] {
  const { moment, borrowed } = result.ess;
  const size = (name: "moment" | "borrowed", value: Figure, term: string, meaning: string): Finding => ({
    term,
    value: value === null ? "Not available" : `${formatFigure(value)} events`,
    caveat: reasonFor(result, `ess.${name}`) ?? meaning,
  });
  const prior = size(
    "moment",
    moment,
    "Prior effective sample size, by moments",
    "The events that would leave each interval's log hazard as uncertain as the prior does, added up." +
      (result.model.borrowing.robust
        ? " A vague part makes it far smaller than the informative part's alone."
        : ""),
  );
  if (borrowed === undefined || result.model.borrowing.method === "none") return [prior];
  const meaning =
    "The extra control events that would give the hazard ratio the same precision without borrowing. It is " +
    "approximate, and negative when conflict with the history has widened the posterior.";
  return [prior, size("borrowed", borrowed, "Effective sample size borrowed", meaning)];
}

export function eventConflict({ conflict, model }: SurvivalResult): Finding[] {
  if (!conflict) return [];
  const prior = model.borrowing.robust ? "the prior's informative part" : "the prior";
  return [
    {
      term: "Chance of this few control events or fewer",
      value: formatProbability(conflict.predictiveBelow),
    },
    {
      term: "Chance of this many control events or more",
      value: formatProbability(conflict.predictiveAbove),
      caveat:
        `Both assume that ${prior} is right, and take the control arm's follow-up as given. They test the total of ` +
        "events and not their timing, so compare the curves too. Their Monte Carlo error is " +
        `${formatError(100 * conflict.monteCarloError)} percentage points.`,
    },
  ];
}

/** An error is itself uncertain, so two digits are plenty. */
export const formatError = (error: Figure): string => formatFigure(error, 2);

/** What a model with no cut points assumes, which is the default for a history with few events. */
export const CONSTANT_HAZARD =
  "With one interval, the hazard is taken never to change. If it does change, the hazard ratio is biased: " +
  "compare the fitted curves with the observed ones, and add cut points if they part.";

/** The check that one hazard ratio serves for all of follow-up. */
export function proportionalityInWords(result: SurvivalResult): string | undefined {
  if (!result.proportionalHazards) return undefined;
  const { p, statistic, degrees } = result.proportionalHazards;
  if (p === null)
    return `Proportional hazards cannot be checked. ${reasonFor(result, "proportionalHazards.p") ?? ""}`;
  const test = `(likelihood-ratio χ² = ${formatFigure(statistic)} on ${degrees} ${degrees === 1 ? "degree" : "degrees"} of freedom, ${pValue(p, 0.05)})`;
  return result.warnings.some(({ code }) => code === "hazardsNotProportional")
    ? `The hazard ratio appears to change over time ${test}, so one figure is an average that depends on the length of follow-up.`
    : `The intervals' hazard ratios differ no more than chance would explain ${test}. That does not prove the ratio constant: the test is weak with few events.`;
}

/** The medians in a sentence, for a summary. */
export function mediansInWords({ control, treatment, model }: SurvivalResult, display: Display) {
  if (!control || !treatment) return undefined;
  const [treated, untreated] = [treatment, control].map(({ medianTime }) =>
    isUnbounded(medianTime) ? "not determined" : formatEstimate(medianTime, "median"),
  );
  const scale = armScale(display, model);
  const [more, less] = [treatment, control].map(({ median }) => formatValue(median, scale));
  return (
    `The model's median time to the event${display.unit && `, in ${display.unit},`} is ${treated} on treatment and ${untreated} on control, ` +
    `and its ${scale.name} is ${more} against ${less}.`
  );
}
