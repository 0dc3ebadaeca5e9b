import { Beta } from "../../distributions/beta";
import { type Distribution, only } from "../../distributions/distribution";
import { priorFrom } from "../../distributions/from-spec";
import { LOGIT } from "../../distributions/link";
import { PROBABILITY } from "../../distributions/quantity";
import { formatFigure } from "../../format";
import { settingCurves } from "../../report/curves";
import { learningOf } from "../../report/learning";
import { describe, summarize } from "../../report/variable";
import type { BorrowingReport } from "../../result";
import type { MethodFor, Reporting } from "../method";
import { hazards } from "./hazards";
import { PowerFamily } from "./prior";

/** A discount this near to 0 or 1 sits at its boundary. A sweep of its prior mean stops as near. */
const EDGE = 0.01;

export function reportDiscount(
  prior: Distribution,
  posterior: Distribution | undefined,
  { level, remarks }: Reporting,
): BorrowingReport {
  const discountPrior = summarize(describe(prior, PROBABILITY), level, "borrowing.discountPrior", remarks);
  if (!posterior) return { discountPrior };
  const discount = summarize(describe(posterior, PROBABILITY), level, "borrowing.discount", remarks);
  const median = formatFigure(discount.median);
  const { hasLearned, inTail } = learningOf(prior, posterior);
  if (!hasLearned) {
    remarks.warn(
      "discountNotLearned",
      "The amount of borrowing is set by the discount's prior, not by the data: its median moved only from " +
        `${formatFigure(discountPrior.median)} to ${median}. ` +
        "Agreement with history says little about a discount, so try other priors for it.",
    );
  }
  const isAtEnd = discount.median !== null && Math.min(discount.median, 1 - discount.median) < EDGE;
  if (inTail || isAtEnd) {
    remarks.warn(
      "discountAtBoundary",
      "The result may hinge on one end of the discount's prior: " +
        `${inTail ?? `the posterior median is within ${EDGE} of the end of its range`}, ${inTail ? "" : "at "}${median}. ` +
        "Either the data conflict with the history, or that prior has piled its weight at one end.",
    );
  }
  return { discountPrior, discount };
}

/** π(θ) = ∫ Beta(a) · π₀(θ) L(θ)ᵃ / C(a) da, where C(a) makes each power prior integrate to one (Duan et al., 2006). */
export const normalizedPower: MethodFor<"normalizedPower"> = {
  borrow({ initial, discountPrior: { a, b } }, history) {
    const family = new PowerFamily(priorFrom(initial), history, new Beta(a, b));
    const before = only(family.discount);
    const after = ({ current }: Reporting) => current && family.discountGiven(current.likelihood);
    return {
      prior: family.prior(),
      pooled: history.studies,
      report: (reporting) => reportDiscount(before, after(reporting), reporting),
      curves: (reporting) => ({ discount: settingCurves(LOGIT, before, after(reporting)) }),
    };
  },

  hazards,

  dial({ discountPrior: { a, b } }) {
    const value = a / (a + b);
    return {
      value,
      from: Math.min(EDGE, value),
      to: Math.max(1 - EDGE, value),
      logScale: false,
      set: (spec, mean) => ({
        ...spec,
        discountPrior: { family: "beta", a: (a + b) * mean, b: (a + b) * (1 - mean) },
      }),
    };
  },
};
