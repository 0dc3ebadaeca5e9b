import { exponential, isOpenEnded, type Likelihood } from "../../distributions/component";
import { type Distribution, update } from "../../distributions/distribution";
import { Normal } from "../../distributions/normal";
import { fixedRule } from "../../numerics/fixed-rule";
import { interpolate } from "../../numerics/interpolate";
import { integrate } from "../../numerics/quadrature";
import { clamp, logSumExp } from "../../numerics/special";
import { smooth } from "./convolve";
import type { Historical } from "./history";

/** A discrepancy this many times wider or narrower than the data's own scale is at its limit, to nine digits. */
const LIMIT = 1e9;

/** The probability of the current data as a function of the log precision. */
function likelihoodOfPrecision({ distribution, mean, sd }: Historical, current: Likelihood): Likelihood {
  const ofDiscrepancy = smooth(
    { logAt: (theta) => current.logAt(theta), landmark: current.landmark },
    1,
    distribution,
    mean,
    sd,
  );
  const { centre, scale } = ofDiscrepancy.landmark;
  const landmark = { centre: -2 * Math.log(Math.hypot(centre, scale)), scale: 1.5 };
  const average = fixedRule(ofDiscrepancy.logAt, ofDiscrepancy.landmark);
  const near = interpolate((logPrecision) => {
    const kernel = new Normal(0, Math.exp(-logPrecision / 2));
    const logProduct = (delta: number) => kernel.logDensity(delta) + ofDiscrepancy.logAt(delta);
    const quick = kernel.sd >= scale ? average((delta) => kernel.logDensity(delta)) : undefined;
    return quick ?? integrate(logProduct, [kernel.landmarks[0], ofDiscrepancy.landmark]);
  }, landmark);

  // Data with no events, or only events, fit an endless range of discrepancies and so cannot rule out a tiny precision.
  const rateBelow = isOpenEnded(current) ? 0 : 0.5;
  const lowest = -2 * Math.log(LIMIT * (Math.hypot(centre, scale) + sd));
  const highest = -2 * Math.log(scale / LIMIT);
  return {
    landmark,
    decays: { below: exponential(rateBelow), above: exponential(0) },
    logAt: (logPrecision) =>
      near(clamp(logPrecision, lowest, highest)) + rateBelow * Math.min(logPrecision - lowest, 0),
  };
}

/** The posterior of the log precision. */
export function precisionPosterior(
  prior: Distribution,
  history: Distribution<Historical>,
  current: Likelihood,
): Distribution {
  const parts = history.map(({ logWeight, component }) => ({
    logWeight,
    likelihood: likelihoodOfPrecision(component, current),
  }));
  if (parts.length === 1) return update(prior, parts[0]!.likelihood).posterior;
  const logAt = (logPrecision: number) =>
    logSumExp(parts.map(({ logWeight, likelihood }) => logWeight + likelihood.logAt(logPrecision)));
  return update(prior, { ...parts[0]!.likelihood, logAt }).posterior;
}
