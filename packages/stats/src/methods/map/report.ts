import { type Distribution, only, quantile } from "../../distributions/distribution";
import { RATE, valueOf } from "../../distributions/quantity";
import { formatFigure } from "../../format";
import { confidenceInterval } from "../../report/confidence-interval";
import { learningOf } from "../../report/learning";
import { describe, intervalOf, summarize } from "../../report/variable";
import type { BorrowingReport, Curves } from "../../result";
import type { History, Reporting } from "../method";
import type { MetaAnalysis } from "./meta-analysis";

export function reportMetaAnalysis(
  model: MetaAnalysis,
  prior: Distribution,
  { endpoint }: History,
  { level, remarks }: Reporting,
): BorrowingReport {
  const [before, after] = [only(model.prior), only(model.heterogeneity)];
  const heterogeneityPrior = summarize(
    describe(before, RATE),
    level,
    "borrowing.heterogeneityPrior",
    remarks,
  );
  const heterogeneity = summarize(describe(after, RATE), level, "borrowing.heterogeneity", remarks);
  const { hasLearned, inTail } = learningOf(before, after);
  if (!hasLearned) {
    remarks.warn(
      "heterogeneityNotLearned",
      "The prior's width is set by the heterogeneity's prior more than by the studies: its median moved only from " +
        `${formatFigure(heterogeneityPrior.median)} to ${formatFigure(heterogeneity.median)}. ` +
        "A few studies say little about how studies differ, so try other scales for it.",
    );
  }
  if (inTail && heterogeneity.median! > heterogeneityPrior.median!) {
    remarks.warn(
      "heterogeneityAtBoundary",
      `The prior may be too confident, because the studies differ more than the heterogeneity's prior allows: ${inTail}, ` +
        `${formatFigure(heterogeneity.median)}. Check its scale, and the prior of the population mean.`,
    );
  }
  const interval = (name: string, distribution: Distribution) =>
    intervalOf(describe(distribution, endpoint.link.response), level, `borrowing.${name}`, remarks);
  return {
    heterogeneityPrior,
    heterogeneity,
    populationMean: interval("populationMean", only(model.marginal((slice) => slice.population))),
    prediction: interval("prediction", prior),
  };
}

export function forestOf(
  model: MetaAnalysis,
  { endpoint, studies }: History,
  level: number,
): Curves["forest"] {
  return studies.map((arm, index) => {
    const own = confidenceInterval(endpoint, arm, level);
    if (own.lower === own.upper) return { own, shrunken: own };
    const posterior = only(model.marginal((slice) => slice.shrunken(index)));
    const at = (probability: number) => valueOf(endpoint.link.response, quantile(posterior, probability));
    return { own, shrunken: { estimate: at(0.5), lower: at((1 - level) / 2), upper: at((1 + level) / 2) } };
  });
}
