import {
  type Figure,
  formatFigure,
  formatProbability,
  isSurvival,
  type Result,
} from "@priorwork/stats/schema";
import { methodFor } from "../methods";
import { isRegression, regressionBorrowing } from "./covariate-findings";
import { formatStated, withUnit } from "./figures";
import { type Finding, reasonFor } from "./notes";
import { type Display, sampleSizeUnit } from "./scales";
import { eventsBorrowed } from "./survival";

/** The two sizes of one prior are worth a word when they differ by more than this factor. */
const FAR_APART = 3;

const momentsCaveat = ({ ess: { moment, elir } }: Result) =>
  moment !== null && elir !== null && FAR_APART * moment < elir
    ? "Far below the ELIR, because the prior's tails rule its variance. They matter most under conflict."
    : undefined;

function sampleSizes(result: Result, display: Display): Finding[] {
  const size = (name: "moment" | "elir" | "borrowed", term: string, meaning?: string): Finding => {
    const value: Figure = result.ess[name] ?? null;
    return {
      term,
      value:
        value === null ? "Not available" : withUnit(formatFigure(value), { unit: sampleSizeUnit(display) }),
      // A form has no field by the name that an analysis file uses.
      caveat: reasonFor(result, `ess.${name}`)?.replace(" (referenceSd)", "") ?? meaning,
    };
  };
  const { elirOf, borrowed } = result.ess;
  const elir = elirOf
    ? "Prior effective sample size, by ELIR of the fitted mixture"
    : "Prior effective sample size, by ELIR";
  const afterData = size(
    "borrowed",
    "Effective sample size borrowed",
    "What the posterior is worth by moments, less what it is worth without borrowing. It is negative when " +
      "conflict with the history has widened the posterior.",
  );
  return [
    size("moment", "Prior effective sample size, by moments", momentsCaveat(result)),
    size("elir", elir, "ELIR is the expected local information ratio."),
    ...(borrowed === undefined || result.model.borrowing.method === "none" ? [] : [afterData]),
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

/** How close the fitted mixture is to the prior that it stands for. */
export function mixtureErrorInWords(result: Result): string | undefined {
  if (!result.mixture) return undefined;
  const { divergence, largestGap } = result.mixture;
  const part = result.model.borrowing.robust ? "exact informative part" : "exact prior";
  const sentences = [
    reasonFor(result, "mixture.prior") ??
      `Its probabilities are within ${formatFigure(100 * largestGap, 2)} percentage points of the ${part}'s.`,
    `Their Kullback–Leibler divergence is ${divergence === null ? "infinite, as the prior has heavier tails" : formatFigure(divergence, 2)}.`,
    "Every result uses the exact prior.",
  ];
  return sentences.join(" ");
}

/** How much was borrowed, in the terms of the model that was used. */
export const borrowingFindings = (result: Result, display: Display): Finding[] =>
  isRegression(result)
    ? regressionBorrowing(result, display)
    : [
        ...mixture(result),
        ...(methodFor(result.model.borrowing.method).findings?.(result, display) ?? []),
        ...(isSurvival(result) ? eventsBorrowed(result) : sampleSizes(result, display)),
      ];
