import {
  formatFigure,
  type HeterogeneitySpec,
  isSurvival,
  type Result,
  type SpecOf,
  type SurvivalResult,
} from "@priorwork/stats/schema";
import { formatEstimate, formatStated, withUnit } from "../../wording/figures";
import { acrossIntervals } from "../../wording/hazard-ratios";
import { type Finding, medianAndInterval } from "../../wording/notes";
import { priorInWords } from "../../wording/priors";
import { borrowedScale, type Display, linkUnit } from "../../wording/scales";
import type { Wording } from "../method";
import { heterogeneityLearnedInWords, heterogeneityMeaningInWords } from "./implications";

export const FAMILY_LABELS = { halfNormal: "Half-normal", halfCauchy: "Half-Cauchy" };

export const heterogeneityInWords = ({ family, scale }: HeterogeneitySpec): string =>
  `${FAMILY_LABELS[family]}(scale ${formatStated(scale)})`;

function heterogeneityByInterval({ borrowing: { intervals = [] } }: SurvivalResult): Finding[] {
  const medians = intervals.flatMap(({ heterogeneity }) => heterogeneity?.median ?? []);
  if (medians.length === 0) return [];
  return [
    {
      term: "Heterogeneity between studies",
      value: acrossIntervals(medians, formatFigure),
      caveat:
        "The median of their standard deviation in log hazard, given the history alone. Each interval has its own.",
    },
  ];
}

function findings(result: Result, display: Display): Finding[] {
  if (isSurvival(result)) return heterogeneityByInterval(result);
  const { heterogeneity, populationMean } = result.borrowing;
  if (!heterogeneity || !populationMean) return [];
  const scale = borrowedScale(display);
  return [
    {
      term: "Heterogeneity between studies",
      value: formatEstimate(heterogeneity, "median"),
      caveat: `${medianAndInterval(result)} of their standard deviation in ${linkUnit(display)}, given the history alone.`,
    },
    {
      term: `Typical ${scale.name} of such studies`,
      value: withUnit(formatEstimate(populationMean, "median", scale.factor), scale),
      caveat: `${medianAndInterval(result)} of the population mean. A new trial is less certain, so the prior is wider.`,
    },
  ];
}

export const wording: Wording<SpecOf<"map">> = {
  inWords: ({ meanPrior, heterogeneityPrior }, measure) =>
    `A meta-analytic predictive prior: the studies' true values, in ${linkUnit(measure)}, are normal around a ` +
    `mean whose prior is ${priorInWords(meanPrior)}, with a standard deviation whose prior is ` +
    `${heterogeneityInWords(heterogeneityPrior)}.`,
  facts: ({ meanPrior, heterogeneityPrior }) => ({
    "Prior of the population mean": priorInWords(meanPrior),
    "Prior of the heterogeneity": heterogeneityInWords(heterogeneityPrior),
  }),
  implications: ({ heterogeneityPrior }, result, display) => ({
    clinical: [
      heterogeneityMeaningInWords(heterogeneityPrior, result, display),
      heterogeneityLearnedInWords(result, display),
    ],
  }),
  findings,
  intervals: { departAlone: true },
};
