import { formatStated } from "../../wording/figures";
import { priorInWords } from "../../wording/priors";
import { quantilesInWords } from "../../wording/quantiles";
import { precisionUnit } from "../../wording/scales";
import type { AccountFor } from "../account";
import { HISTORY, math, prose, type Work } from "../prose";
import { spreadInWords } from "./precision";

const HOBBS_2011: Work = {
  id: "hobbs2011",
  authors: "Hobbs BP, Carlin BP, Mandrekar SJ, Sargent DJ",
  title:
    "Hierarchical commensurate and power prior models for adaptive incorporation of historical information in clinical trials",
  journal: "Biometrics",
  place: "2011;67(3):1047–1056",
  doi: "10.1111/j.1541-0420.2011.01564.x",
};

const HOBBS_2012: Work = {
  id: "hobbs2012",
  authors: "Hobbs BP, Sargent DJ, Carlin BP",
  title:
    "Commensurate priors for incorporating historical information in clinical trials using general and generalized linear models",
  journal: "Bayesian Analysis",
  place: "2012;7(3):639–674",
  doi: "10.1214/12-BA722",
};

const FIXED = prose`It is fixed, and ${math`\pi_1`} follows by integrating out ${math`\theta_0`}.`;
const UNKNOWN = prose`It has a prior of its own, which the current data update, and ${math`\pi_1`} follows by
  integrating out ${math`\theta_0`} and ${math`\tau`}.`;

export const commensurate: AccountFor<"commensurate"> = {
  name: prose`a commensurate prior ${HOBBS_2011} ${HOBBS_2012}`,
  model: ({ precision }, display) => [
    prose`A commensurate prior ${HOBBS_2011} ${HOBBS_2012} centres ${math`\theta`} on the true historical value
      ${math`\theta_0`}, which the historical studies share:`,
    math`\theta \mid \theta_0, \tau \sim \operatorname{N}\left(\theta_0, \frac{1}{\tau}\right), \qquad p(\theta_0) \propto \pi_0(\theta_0) \prod_{h=1}^{H} L_h(\theta_0)`,
    prose`Here ${HISTORY}. The parameter ${math`\tau`} is a precision, the reciprocal of a variance, in
      ${precisionUnit(display)}: the larger it is, the more is borrowed. ${typeof precision === "number" ? FIXED : UNKNOWN}`,
  ],
  settings: ({ precision }, display) => [
    typeof precision === "number"
      ? [
          "Precision",
          `Fixed at ${formatStated(precision)}`,
          precisionUnit(display),
          `A ${spreadInWords(precision, display)}.`,
        ]
      : ["Precision", priorInWords(precision), precisionUnit(display), quantilesInWords(precision, "")],
  ],
  acrossIntervals:
    "One precision serves all intervals, and each interval has its own departure from the history.",
  inRegression: ({ precision }, { who, baseline, measure }) => [
    prose`The historical studies share one ${baseline} of their own, ${math`\alpha_0`}, on which a commensurate prior
      ${HOBBS_2012} centres the current one${measure.endpoint === "timeToEvent" && ", in each interval"}:`,
    math`\alpha \mid \alpha_0, \tau \sim \operatorname{N}\left(\alpha_0, \frac{1}{\tau}\right)`,
    prose`The parameter ${math`\tau`} is one precision, the reciprocal of a variance, in ${precisionUnit(measure)}: the
      larger it is, the more is borrowed.
      ${typeof precision === "number" ? "It is fixed." : "It has a prior, which the current data update."}
      Each historical ${who} counts in full towards every other parameter, whatever the precision.`,
  ],
};
