import type { Contrast } from "../contrasts/contrast";
import { effectOf } from "../contrasts/effect";
import type { Side } from "../distributions/component";
import type { Distribution } from "../distributions/distribution";
import type { Link } from "../distributions/link";
import { combine } from "../distributions/moments";
import type { Decision, Inference, Posterior } from "../result";
import type { Analysis, Criterion } from "../schema/types";
import type { Remarks } from "./remarks";
import { onResponseScale, summarize, type Variable } from "./variable";

/** What stays the same whichever prior the borrowed parameter has. */
export type Setting = {
  analysis: Analysis;
  link: Link;
  contrast: Contrast;
  treatment?: Distribution;
  remarks: Remarks;
};

export const boundOf = ({ above, below }: Criterion): [number, Side] =>
  above === undefined ? [below!, "below"] : [above, "above"];

/** An exact tie, as between equal arms at a bound of one half, must not be broken by rounding. */
export const exceeds = (posterior: number, bound: number): boolean => posterior > bound + 1e-9;

export function decide(variable: Variable, success: Criterion[]): Decision {
  const criteria = success.map((criterion) => {
    const posterior = variable.tail(...boundOf(criterion));
    return { ...criterion, posterior, met: exceeds(posterior, criterion.probability) };
  });
  return { met: criteria.every(({ met }) => met), criteria };
}

/** Summarizes the borrowed parameter's posterior and its contrast with the treatment arm, under `prefix`. */
export function infer(borrowed: Distribution, setting: Setting, prefix = ""): Inference {
  const { analysis, link, contrast, treatment, remarks } = setting;
  const { level, thresholds, success } = analysis;
  const own = onResponseScale(borrowed, link);
  const judged = treatment ? effectOf(treatment, borrowed, contrast) : own;
  const name = treatment || analysis.endpoint === "effect" ? "effect" : "control";

  const posterior: Posterior = summarize(judged, level, prefix + name, remarks);
  const logMoments = judged.logMoments?.();
  if (logMoments) {
    posterior.logMean = remarks.figure(`${prefix}effect.logMean`, logMoments.mean);
    posterior.logSd = remarks.figure(`${prefix}effect.logSd`, combine([logMoments.variance], Math.sqrt));
  }
  posterior.above = thresholds.map((threshold) => judged.tail(threshold, "above"));
  return {
    ...(treatment && {
      control: summarize(own, level, `${prefix}control`, remarks),
      treatment: summarize(onResponseScale(treatment, link), level, `${prefix}treatment`, remarks),
    }),
    [name]: posterior,
    ...(success && { decision: decide(judged, success) }),
  };
}
