import {
  type Figure,
  formatFigure,
  formatProbability,
  type Result,
  type Summary,
} from "@priorwork/stats/schema";
import { formatEstimate, formatStated, formatStatedPercent, withUnit } from "./figures";
import { type Finding, reasonFor } from "./notes";
import { type Display, precisionUnit, sampleSizeUnit } from "./scales";

function sampleSizes(result: Result, display: Display): Finding[] {
  const size = (name: "moment" | "elir", term: string, meaning?: string): Finding => {
    const value: Figure = result.ess[name];
    return {
      term,
      value:
        value === null ? "Not available" : withUnit(formatFigure(value), { unit: sampleSizeUnit(display) }),
      // A form has no field by the name that an analysis file uses.
      caveat: reasonFor(result, `ess.${name}`)?.replace(" (referenceSd)", "") ?? meaning,
    };
  };
  return [
    size("moment", "Prior effective sample size, by moments"),
    size("elir", "Prior effective sample size, by ELIR", "ELIR is the expected local information ratio."),
  ];
}

function mixture(result: Result): Finding[] {
  const { informativeWeight, priorWeight, bayesFactor } = result.borrowing;
  const { robust } = result.model.borrowing;
  if (!robust || informativeWeight === undefined || bayesFactor === undefined) return [];
  const before =
    typeof robust.informativeWeight === "number"
      ? formatStated(robust.informativeWeight)
      : `${formatFigure(priorWeight)}, as the self-adapting rule chose it`;
  return [
    {
      term: "Posterior probability of the informative part",
      value: formatProbability(informativeWeight),
      caveat:
        `Its prior weight was ${before}. This is not a percentage of the history ` +
        "borrowed, and the vague part is not the same as no borrowing.",
    },
    {
      term: "Bayes factor, informative against vague",
      value: formatFigure(bayesFactor),
      caveat: reasonFor(result, "borrowing.bayesFactor"),
    },
  ];
}

function commensurability({ borrowing, model }: Result, display: Display): Finding[] {
  const uncertain = borrowing.precisionPrior !== undefined;
  const spread = uncertain ? `Median and ${formatStatedPercent(model.level)} interval. ` : "";
  const finding = (summary: Summary | undefined, term: string, caveat: string): Finding[] => {
    if (!summary) return [];
    const value = uncertain ? formatEstimate(summary, "median") : formatFigure(summary.median);
    return [
      {
        term: model.borrowing.robust ? `${term}, if the informative part holds` : term,
        value,
        caveat: spread + caveat,
      },
    ];
  };
  return [
    ...finding(borrowing.precision, "Precision after the current data", `In ${precisionUnit(display)}.`),
    ...finding(
      borrowing.shrinkage,
      "Shrinkage weight on the true historical value",
      "It is precision × V / (1 + precision × V), for current variance V, and is conditional on the true " +
        "historical value. It is not a percentage borrowed.",
    ),
    ...finding(
      borrowing.shrinkageOnEstimate,
      "Weight on the historical estimate",
      "It is V / (V + 1/precision + SE²), which allows for the history's standard error SE.",
    ),
  ];
}

/** How much was borrowed, in the terms of the model that was used. */
export const borrowingFindings = (result: Result, display: Display): Finding[] => [
  ...mixture(result),
  ...commensurability(result, display),
  ...sampleSizes(result, display),
];
