import { heterogeneityMeaning, type Spread } from "@priorwork/stats/calibrate";
import { formatFigure, type HeterogeneitySpec, type NormalSpec, type Result } from "@priorwork/stats/schema";
import type { Measure } from "../plan";
import { formatInterval, formatValue, withUnit } from "./figures";
import { borrowedScale, type Display, linkUnit, movedOnLink, parameterScale } from "./scales";

const SHARE = 0.95;
/** The standard normal quantile that leaves `SHARE` in the middle. */
const REACH = 1.959963984540054;
/** The parameter's value where its link is 0. */
const ORIGINS = { binary: 0.5, count: 1, continuous: 0, effect: 0 };

function rangeOf(spread: Pick<Spread, "lower" | "upper">, display: Display): string {
  const scale = parameterScale(display);
  return withUnit(formatInterval(spread, scale.factor), scale);
}

/** The trials around `centre` that the prior's median heterogeneity allows, as a clause. */
export function typicalTrialsInWords(prior: HeterogeneitySpec, centre: number, display: Display): string {
  const { typical } = heterogeneityMeaning(display.endpoint, prior, centre, SHARE);
  const { name } = borrowedScale(display);
  return `the prior's median heterogeneity puts the true ${name} of 95% of trials at ${rangeOf(typical, display)}`;
}

/** What the prior for the heterogeneity says of trials like the historical ones, in clinical units. */
export function heterogeneityMeaningInWords(
  { model, borrowing }: Result,
  display: Display,
): string | undefined {
  const centre = borrowing.populationMean?.median;
  if (model.borrowing.method !== "map" || typeof centre !== "number") return undefined;
  const prior = model.borrowing.heterogeneityPrior;
  const { large } = heterogeneityMeaning(display.endpoint, prior, centre, SHARE);
  return (
    `Around a population mean of ${formatValue(centre, parameterScale(display))}, ` +
    `${typicalTrialsInWords(prior, centre, display)}. ` +
    `There is a 5% prior chance that this range is wider than ${rangeOf(large, display)}.`
  );
}

/** The same once the history has had its say. */
export function heterogeneityLearnedInWords({ borrowing }: Result, display: Display): string | undefined {
  const [centre, sd] = [borrowing.populationMean?.median, borrowing.heterogeneity?.median];
  if (typeof centre !== "number" || typeof sd !== "number") return undefined;
  const [lower, upper] = [
    movedOnLink(display, centre, -REACH * sd),
    movedOnLink(display, centre, REACH * sd),
  ];
  return (
    `Given the history, the median between-study standard deviation is ${formatFigure(sd)} ${linkUnit(display)}, ` +
    `which puts 95% of trials at ${rangeOf({ lower, upper }, display)}.`
  );
}

/** The scale whose prior has this between-study standard deviation as its median. */
export const scaleWithMedian = (family: HeterogeneitySpec["family"], sd: number): number =>
  sd / heterogeneityMeaning("effect", { family, scale: 1 }, 0, SHARE).typical.sd;

/** A prior for the population mean, translated from the link scale. */
export function meanPriorInWords({ mean, sd }: Omit<NormalSpec, "family">, measure: Measure): string {
  const at = (z: number) => movedOnLink(measure, ORIGINS[measure.endpoint], mean + z * sd);
  const range = rangeOf({ lower: at(-REACH), upper: at(REACH) }, measure);
  return `Median ${parameterScale(measure).name} ${formatFigure(at(0))}; 95% from ${range}.`;
}
