import { heterogeneityMeaning } from "@priorwork/stats/calibrate";
import {
  formatFigure,
  type HeterogeneitySpec,
  isSurvival,
  type NormalSpec,
  type Result,
  type SurvivalResult,
} from "@priorwork/stats/schema";
import type { Measure } from "../../plan/types";
import { formatInterval, formatValue, withUnit } from "../../wording/figures";
import { asSurvival, survivalAt } from "../../wording/hazard-ratios";
import {
  borrowedScale,
  type Display,
  linkUnit,
  movedOnLink,
  parameterScale,
  REACH,
} from "../../wording/scales";
import { ratioRange, WIDEST_LOG_SD } from "../../wording/times";

const SHARE = 0.95;
/** The parameter's value where its link is 0. */
const ORIGINS = { binary: 0.5, count: 1, continuous: 0, effect: 0, timeToEvent: 1 };

const isBoundless = (sd: number, { endpoint }: Measure) =>
  endpoint !== "continuous" && endpoint !== "effect" && sd > WIDEST_LOG_SD;

/** The middle `SHARE` of a normal on the link scale, whose median is `centre` on the response scale. */
function rangeOf(centre: number, sd: number, display: Display): string {
  const scale = parameterScale(display);
  const [lower, upper] = [
    movedOnLink(display, centre, -REACH * sd),
    movedOnLink(display, centre, REACH * sd),
  ];
  if (isBoundless(sd, display) || !Number.isFinite(upper - lower)) return "practically any value";
  return withUnit(formatInterval({ lower, upper }, scale.factor), scale);
}

/** The prior's median and 95th percentile, which are the same on any endpoint's link scale. */
const spreadsOf = (prior: HeterogeneitySpec) => heterogeneityMeaning("effect", prior, 0, SHARE);

/** The hazards of 95% of trials, at a between-study standard deviation. */
const trialsHazardsInWords = (sd: number): string =>
  sd > WIDEST_LOG_SD ? "practically any value" : `${formatInterval(ratioRange(sd))} times the typical one`;

/** `spreads` are the heterogeneity prior's median and 95th percentile. */
function hazardHeterogeneityInWords(
  result: SurvivalResult,
  { typical, large }: Record<"typical" | "large", { sd: number }>,
  display: Display,
): string {
  const centre = survivalAt(result, ({ populationMean }) => populationMean?.median);
  const tail =
    large.sd > WIDEST_LOG_SD
      ? "There is a prior chance of over 5% that the rates' range has practically no limit."
      : `There is a 5% prior chance that the rates' range is wider than ${trialsHazardsInWords(large.sd)}.`;
  const clinical =
    typical.sd > WIDEST_LOG_SD ? "" : asSurvival(centre, ratioRange(typical.sd), result, display);
  return `At any one time, the prior's median heterogeneity puts the true rate of events of 95% of trials at ${trialsHazardsInWords(typical.sd)}.${clinical} ${tail}`;
}

/** The trials around `centre` that the prior's median heterogeneity allows, as a clause. */
export function typicalTrialsInWords(prior: HeterogeneitySpec, centre: number, display: Display): string {
  const { sd } = spreadsOf(prior).typical;
  const range = display.endpoint === "timeToEvent" ? trialsHazardsInWords(sd) : rangeOf(centre, sd, display);
  return `the prior's median heterogeneity puts the true ${borrowedScale(display).name} of 95% of trials at ${range}`;
}

/** What the prior for the heterogeneity says of trials like the historical ones, in clinical units. */
export function heterogeneityMeaningInWords(
  prior: HeterogeneitySpec,
  result: Result,
  display: Display,
): string | undefined {
  if (isSurvival(result)) return hazardHeterogeneityInWords(result, spreadsOf(prior), display);
  const centre = result.borrowing.populationMean?.median;
  if (typeof centre !== "number") return undefined;
  const { sd } = spreadsOf(prior).large;
  const tail = isBoundless(sd, display)
    ? "There is a prior chance of over 5% that this range has practically no limit."
    : `There is a 5% prior chance that this range is wider than ${rangeOf(centre, sd, display)}.`;
  const mean = formatValue(centre, parameterScale(display));
  return `Around a population mean of ${mean}, ${typicalTrialsInWords(prior, centre, display)}. ${tail}`;
}

/** The same once the history has had its say. */
export function heterogeneityLearnedInWords({ borrowing }: Result, display: Display): string | undefined {
  const [centre, sd] = [borrowing.populationMean?.median, borrowing.heterogeneity?.median];
  if (typeof centre !== "number" || typeof sd !== "number") return undefined;
  return (
    `Given the history, the median between-study standard deviation is ${formatFigure(sd)} ${linkUnit(display)}, ` +
    `which puts 95% of trials at ${rangeOf(centre, sd, display)}.`
  );
}

/** The scale whose prior has this between-study standard deviation as its median. */
export const scaleWithMedian = (family: HeterogeneitySpec["family"], sd: number): number =>
  sd / spreadsOf({ family, scale: 1 }).typical.sd;

/** A prior for the population mean, translated from the link scale. */
export function meanPriorInWords({ mean, sd }: Omit<NormalSpec, "family">, measure: Measure): string {
  const median = movedOnLink(measure, ORIGINS[measure.endpoint], mean);
  const scale = parameterScale(measure);
  if (!Number.isFinite(median))
    return `This mean is in ${linkUnit(measure)}, and is beyond any ${scale.name}.`;
  return `Median ${scale.name} ${formatValue(median, scale)}; its 95% interval is ${rangeOf(median, sd, measure)}.`;
}
