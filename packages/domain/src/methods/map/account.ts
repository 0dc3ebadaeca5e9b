import { formatFigure, isSurvival, type Result } from "@priorwork/stats/schema";
import { formatInterval, formatStatedPercent } from "../../wording/figures";
import { priorInWords } from "../../wording/priors";
import { linkUnit } from "../../wording/scales";
import type { AccountFor } from "../account";
import { math, prose, type Work } from "../prose";
import { meanPriorInWords } from "./implications";
import { heterogeneityInWords } from "./wording";

const NEUENSCHWANDER: Work = {
  id: "map",
  authors: "Neuenschwander B, Capkun-Niggli G, Branson M, Spiegelhalter DJ",
  title: "Summarizing historical information on controls in clinical trials",
  journal: "Clinical Trials",
  place: "2010;7(1):5–18",
  doi: "10.1177/1740774509356002",
};

function heterogeneityQuantiles(result: Result): string {
  const spread = (isSurvival(result) ? result.borrowing.intervals?.[0] : result.borrowing)
    ?.heterogeneityPrior;
  if (!spread) return "";
  return `Median ${formatFigure(spread.median)}; ${formatStatedPercent(result.model.level)} from ${formatInterval(spread)}.`;
}

export const map: AccountFor<"map"> = {
  name: prose`a meta-analytic predictive (MAP) prior ${NEUENSCHWANDER}`,
  isClause: true,
  model: (_, display) => [
    prose`A meta-analytic predictive (MAP) prior ${NEUENSCHWANDER} takes the true values
      ${math`\theta_1, \dots, \theta_H`} of the historical studies, and that of the current trial, to be exchangeable:`,
    math`\theta, \theta_1, \dots, \theta_H \mid \mu, \sigma \sim \operatorname{N}(\mu, \sigma^2)`,
    prose`Here ${math`\mu`} is the population mean, and ${math`\sigma`} the standard deviation between studies, in
      ${linkUnit(display)}. Each study enters through its own likelihood. The prior ${math`\pi_1`} is the predictive
      distribution of ${math`\theta`} given the history, with ${math`\mu`} and ${math`\sigma`} integrated out. The more
      the studies differ, the less is borrowed.`,
  ],
  settings: ({ meanPrior, heterogeneityPrior }, display, result) => [
    ["Population mean", priorInWords(meanPrior), linkUnit(display), meanPriorInWords(meanPrior, display)],
    [
      "Standard deviation between studies",
      heterogeneityInWords(heterogeneityPrior),
      linkUnit(display),
      heterogeneityQuantiles(result),
    ],
  ],
  acrossIntervals: "Each interval has its own population mean and standard deviation between studies.",
};
