import { type Distribution, quantile, tail } from "../../distributions/distribution";
import type { Link } from "../../distributions/link";
import { combine, momentsOf } from "../../distributions/moments";
import { Normal } from "../../distributions/normal";
import { logLogisticScale, type Quantity, RATE, THETA, valueOf } from "../../distributions/quantity";
import { formatFigure } from "../../format";
import { learningOf } from "../../report/learning";
import { describe, type Described, noSummary, summarize } from "../../report/variable";
import type { BorrowingReport } from "../../result";
import type { Reporting } from "../method";
import { distanceWithin, probabilityBeyond } from "./implied";

type Tolerances = { tolerances?: number[]; clinicalTolerances?: number[] };

/** What the prior says about the distance between the current and the true historical parameter. */
export function reportDiscrepancy(
  kernels: Distribution,
  history: Distribution,
  link: Link,
  { tolerances = [], clinicalTolerances = [] }: Tolerances,
  { level, remarks }: Reporting,
): BorrowingReport {
  const gap = quantile(kernels, (1 + level) / 2);
  const theta = quantile(history, 0.5);
  const centre = valueOf(link.response, theta);
  const figure = remarks.figure.bind(remarks);
  const report: BorrowingReport = {
    history: summarize(describe(history, link.response), level, "borrowing.history", remarks),
    discrepancy: {
      sd: figure("borrowing.discrepancy.sd", combine([momentsOf(kernels, THETA).variance], Math.sqrt)),
      lower: figure("borrowing.discrepancy.lower", -gap),
      upper: figure("borrowing.discrepancy.upper", gap),
      beyond: tolerances.map((tolerance) => 2 * tail(kernels, tolerance, "above")),
    },
  };
  if (!Number.isFinite(link.toLink(centre))) {
    remarks.note(
      "borrowing.implied",
      "The historical value is at the end of its range, so nothing can centre on it.",
    );
    return report;
  }
  const implied = {
    centre,
    lower: figure("borrowing.implied.lower", valueOf(link.response, theta - gap)),
    upper: figure("borrowing.implied.upper", valueOf(link.response, theta + gap)),
    within: figure("borrowing.implied.within", distanceWithin(kernels, link, centre, level)),
    beyond: clinicalTolerances.map((distance) => probabilityBeyond(kernels, link, centre, distance)),
  };
  return { ...report, implied };
}

/** A fixed precision, as a distribution of its logarithm. */
export const knownPrecision = (precision: number): Distribution => [
  { logWeight: 0, component: new Normal(Math.log(precision), 0) },
];

/** V / (V + 1/τ + historyVariance), as a function of log τ. */
function shrinkage(logPrecision: Distribution, variance: number, historyVariance: number): Described {
  const total = variance + historyVariance;
  const weight: Quantity = { scale: logLogisticScale(-Math.log(total), variance / total), exponent: 1 };
  return describe(logPrecision, weight);
}

/** `history` is absent when it has no estimate on the link scale to put a weight on. */
export function reportShrinkage(
  logPrecision: Distribution,
  history: Distribution | undefined,
  { current, level, remarks }: Reporting,
): BorrowingReport {
  if (!current) return {};
  const { linkVariance } = current;
  if (linkVariance === Infinity) {
    const reason =
      "The current arm has no events, or only events, so its estimate has no variance on the link scale.";
    return { shrinkage: noSummary("borrowing.shrinkage", reason, remarks) };
  }
  const summary = (path: string, historyVariance: number) =>
    summarize(shrinkage(logPrecision, linkVariance, historyVariance), level, `borrowing.${path}`, remarks);
  const variance = history && momentsOf(history, THETA).variance;
  const isUncertain = typeof variance === "number" && variance > 0;
  return {
    shrinkage: summary("shrinkage", 0),
    ...(isUncertain && { shrinkageOnEstimate: summary("shrinkageOnEstimate", variance) }),
  };
}

export function reportPrecision(
  prior: Distribution,
  posterior: Distribution | undefined,
  { level, remarks }: Reporting,
): BorrowingReport {
  const precisionPrior = summarize(describe(prior, RATE), level, "borrowing.precisionPrior", remarks);
  if (!posterior) return { precisionPrior };
  const precision = summarize(describe(posterior, RATE), level, "borrowing.precision", remarks);

  const { hasLearned, inTail } = learningOf(prior, posterior);
  if (!hasLearned) {
    remarks.warn(
      "precisionNotLearned",
      "The amount of borrowing is set by the precision's prior, not by the data: its median moved only from " +
        `${formatFigure(precisionPrior.median)} to ${formatFigure(precision.median)}. ` +
        "One comparison with history says little about a precision, so try other priors for it.",
    );
  }
  if (inTail) {
    remarks.warn(
      "precisionAtBoundary",
      `The result may hinge on the tail of the precision's prior: ${inTail}, ` +
        `${formatFigure(precision.median)}. ` +
        "Either the data conflict with the history, or that prior is on the wrong scale.",
    );
  }
  return { precisionPrior, precision };
}
