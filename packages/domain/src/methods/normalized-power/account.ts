import { priorInWords } from "../../wording/priors";
import { quantilesInWords } from "../../wording/quantiles";
import type { AccountFor } from "../account";
import { IBRAHIM } from "../power/account";
import { HISTORY, math, prose, type Work } from "../prose";

const DUAN: Work = {
  id: "duan",
  authors: "Duan Y, Ye K, Smith EP",
  title: "Evaluating water quality using power priors to incorporate historical information",
  journal: "Environmetrics",
  place: "2006;17(1):95–106",
  doi: "10.1002/env.752",
};

export const normalizedPower: AccountFor<"normalizedPower"> = {
  name: prose`a normalized power prior ${IBRAHIM} ${DUAN}`,
  model: () => [
    prose`A normalized power prior ${DUAN} raises the historical likelihood to an unknown discount ${math`a`}, from 0,
      which ignores the history, to 1, which counts it in full:`,
    math`\pi_1(\theta \mid a) = \frac{1}{C(a)} \, \pi_0(\theta) \prod_{h=1}^{H} L_h(\theta)^{a}`,
    prose`Here ${HISTORY}. ${math`C(a)`} makes the density integrate to 1 at each discount. The discount has a beta
      prior, which the current data update, and is integrated out.`,
  ],
  settings: ({ discountPrior }) => [
    ["Discount", priorInWords(discountPrior), "none", quantilesInWords(discountPrior, "")],
  ],
  acrossIntervals: "One discount serves all intervals, and is learned from them all.",
};
