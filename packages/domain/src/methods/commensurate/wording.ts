import {
  formatFigure,
  type PrecisionSpec,
  type Result,
  type SpecOf,
  type Summary,
} from "@priorwork/stats/schema";
import type { Measure } from "../../plan/types";
import { formatEstimate, formatStated, listOn } from "../../wording/figures";
import { type Finding, ifInformative, medianAndInterval } from "../../wording/notes";
import { priorInWords, settingInWords } from "../../wording/priors";
import { type Display, distanceScale, precisionUnit } from "../../wording/scales";
import type { Wording } from "../method";
import { implications } from "./implications";
import { hasPrecisionPrior, spreadInWords } from "./precision";

/** `gloss` sets a fixed precision's spread beside it. */
const precisionInWords = (precision: PrecisionSpec, measure: Measure, gloss: (spread: string) => string) =>
  typeof precision === "number"
    ? `precision ${formatStated(precision)} in ${precisionUnit(measure)}${gloss(spreadInWords(precision, measure))}`
    : `an unknown precision in ${precisionUnit(measure)} whose prior is ${priorInWords(precision)}`;

function findings(result: Result, display: Display): Finding[] {
  const { borrowing } = result;
  const uncertain = borrowing.precisionPrior !== undefined;
  const spread = uncertain ? `${medianAndInterval(result)}. ` : "";
  const finding = (summary: Summary | undefined, term: string, caveat: string): Finding[] => {
    if (!summary) return [];
    const value = uncertain ? formatEstimate(summary, "median") : formatFigure(summary.median);
    return [{ term: ifInformative(term, result), value, caveat: spread + caveat }];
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

export const wording = {
  inWords: ({ precision, initial }, measure) =>
    "A commensurate prior: normal around the true historical value, with " +
    `${precisionInWords(precision, measure, (spread) => `: ${spread}`)}. ` +
    `The historical value has ${priorInWords(initial)}, updated by all the history.`,
  inRegression: ({ precision }, { regression, measure, who, baseline }) =>
    `A commensurate prior makes the current ${baseline} normal around the historical one, with ` +
    `${precisionInWords(precision, measure, (spread) => ` (${spread})`)}. ` +
    `Each ${who} counts in full towards every other parameter${regression.historicalArms === "both" ? ", the treatment effect included" : ""}.`,
  facts: ({ precision }) => ({ Precision: settingInWords(precision) }),
  reportingFacts: ({ clinicalTolerances = [] }, display) => ({
    "Differences that would matter": listOn(clinicalTolerances, distanceScale(display)) || "none",
  }),
  implications,
  findings,
  gaps: (spec) =>
    hasPrecisionPrior(spec) && !spec.clinicalTolerances?.length && !spec.tolerances?.length
      ? [
          "The precision's gamma prior is not calibrated against a difference between the trials that would matter.",
        ]
      : [],
  intervals: { share: "one precision", departAlone: true },
} satisfies Wording<SpecOf<"commensurate">>;
