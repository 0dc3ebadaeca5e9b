// What a time-to-event prior implies, and what its fit found. Hazards are compared as ratios.
import {
  type BorrowingReport,
  type Figure,
  formatFigure,
  formatProbability,
  type SurvivalResult,
} from "@priorwork/stats/schema";
import {
  formatEstimate,
  formatInterval,
  formatStated,
  formatStatedPercent,
  formatValue,
  pValue,
  withUnit,
} from "./figures";
import { type Finding, reasonFor } from "./notes";
import { armScale, type Display, distanceScale } from "./scales";
import { isUnbounded, ratioRange, WIDEST_LOG_SD } from "./times";

type Range = { lower: number; upper: number };

/** Survival at the landmark, at the hazard that `hazardOf` reads from each interval's report. */
function survivalAt(
  { model, borrowing }: SurvivalResult,
  hazardOf: (report: BorrowingReport) => Figure | undefined,
) {
  const [landmark = 0] = model.landmarks;
  const hazards = (borrowing.intervals ?? []).map((report, index) => {
    const length = Math.min(model.cuts[index] ?? Infinity, landmark) - (model.cuts[index - 1] ?? 0);
    return length > 0 ? length * (hazardOf(report) ?? NaN) : 0;
  });
  const survival = Math.exp(-hazards.reduce((sum, each) => sum + each, 0));
  return hazards.length > 0 && survival > 0 ? survival : undefined;
}

/** A range of hazard ratios on the clinical scale. */
function asSurvival(
  centre: number | undefined,
  { lower, upper }: Range,
  result: SurvivalResult,
  display: Display,
) {
  if (centre === undefined) return "";
  const scale = armScale(display, result.model);
  const range = withUnit(
    formatInterval({ lower: centre ** upper, upper: centre ** lower }, scale.factor),
    scale,
  );
  return ` Such ratios in every interval would turn a ${scale.name} of ${formatValue(centre, scale)} into ${range}.`;
}

/** "12%", or "12% to 40%, by interval,". */
function acrossIntervals(values: number[], format: (value: number) => string): string {
  const [least, most] = [format(Math.min(...values)), format(Math.max(...values))];
  return least === most ? least : `${least} to ${most}, by interval,`;
}

/** What a commensurate prior says of the new hazards against the true historical ones. */
export function hazardDiscrepancyInWords(result: SurvivalResult, display: Display): string | undefined {
  const { borrowing, level } = result.model;
  const { discrepancy, intervals = [] } = result.borrowing;
  if (!discrepancy || borrowing.method !== "commensurate") return undefined;
  const sure = `${formatStatedPercent(level)} sure`;
  const subject = borrowing.robust ? "The informative part is" : "The prior is";
  const { lower, upper } = discrepancy;
  if (lower === null || upper === null || upper > 2 * WIDEST_LOG_SD)
    return `${subject} too wide to be ${sure} of any ratio between the new hazards and the true historical ones.`;
  const ratios = { lower: Math.exp(lower), upper: Math.exp(upper) };
  const beyond = (borrowing.clinicalTolerances ?? []).flatMap((tolerance, index) => {
    const chances = intervals.flatMap(({ implied }) => implied?.beyond[index] ?? []);
    const distance = withUnit(formatStated(tolerance), distanceScale(display));
    return chances.length > 0
      ? `; ${acrossIntervals(chances, formatProbability)} that it is more than ${distance} away`
      : [];
  });
  const centre = survivalAt(result, ({ implied }) => implied?.centre);
  return (
    `${subject} ${sure} that each interval's new hazard is ${formatInterval(ratios)} times the true historical one${beyond.join("")}.` +
    asSurvival(centre, ratios, result, display)
  );
}

/** The hazards of 95% of trials, at a between-study standard deviation. */
export const trialsHazardsInWords = (sd: number): string =>
  sd > WIDEST_LOG_SD ? "practically any value" : `${formatInterval(ratioRange(sd))} times the typical one`;

/** `spreads` are the heterogeneity prior's median and 95th percentile. */
export function hazardHeterogeneityInWords(
  result: SurvivalResult,
  { typical, large }: Record<"typical" | "large", { sd: number }>,
  display: Display,
): string {
  const centre = survivalAt(result, ({ populationMean }) => populationMean?.median);
  const tail =
    large.sd > WIDEST_LOG_SD
      ? "There is a prior chance of over 5% that the hazards' range has practically no limit."
      : `There is a 5% prior chance that the hazards' range is wider than ${trialsHazardsInWords(large.sd)}.`;
  const clinical =
    typical.sd > WIDEST_LOG_SD ? "" : asSurvival(centre, ratioRange(typical.sd), result, display);
  return `In each interval, the prior's median heterogeneity puts the true hazards of 95% of trials at ${trialsHazardsInWords(typical.sd)}.${clinical} ${tail}`;
}

export function priorMedianInWords({ prior: { medianTime }, model }: SurvivalResult, display: Display) {
  if (isUnbounded(medianTime)) return undefined;
  const time = withUnit(formatFigure(medianTime.median), display);
  return `It puts the control arm's median time to the event at ${time}, with a ${formatStatedPercent(model.level)} interval of ${formatInterval(medianTime)}.`;
}

/** A drift that all intervals share is less likely under such a prior than one interval's range suggests. */
export function independenceInWords({ model: { borrowing, cuts } }: SurvivalResult): string | undefined {
  if (cuts.length === 0 || (borrowing.method !== "commensurate" && borrowing.method !== "map"))
    return undefined;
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

export function heterogeneityByInterval({ borrowing: { intervals = [] } }: SurvivalResult): Finding[] {
  const medians = intervals.flatMap(({ heterogeneity }) => heterogeneity?.median ?? []);
  if (medians.length === 0) return [];
  return [
    {
      term: "Heterogeneity between studies",
      value: acrossIntervals(medians, formatFigure).replace(/,$/, ""),
      caveat:
        "The median of their standard deviation in log hazard, given the history alone. Each interval has its own.",
    },
  ];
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
