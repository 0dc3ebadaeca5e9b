import { isOpenEnded } from "../../distributions/component";
import type { Distribution } from "../../distributions/distribution";
import type { Observation } from "../../endpoints/endpoint";
import { precisionCurves } from "../../report/curves";
import type { MethodFor } from "../method";
import { pooledEvidence, pooledPosterior } from "../pooling";
import { hazards } from "./hazards";
import { withMoments } from "./history";
import { kernelsFor, meanPrecision, precisionPrior, scalePrecision } from "./kernel";
import { precisionPosterior } from "./precision";
import { commensuratePrior } from "./prior";
import { knownPrecision, reportDiscrepancy, reportPrecision, reportShrinkage } from "./report";

/** A precision is varied until the history has a weight of about 1 / SPAN, and until the current data do. */
const SPAN = 1e4;

/** θ ~ Normal(θ_history, 1 / τ) on the link scale, where θ_history keeps its uncertainty (Hobbs et al., 2011). */
export const commensurate: MethodFor<"commensurate"> = {
  borrow(spec, history) {
    const { precision } = spec;
    const past = pooledPosterior(spec.initial, history);
    const parts = withMoments(past);
    const kernels = kernelsFor(precision);
    const isFixed = typeof precision === "number";
    const before = isFixed ? knownPrecision(precision) : precisionPrior(precision);
    const after = (current?: Observation): Distribution | undefined =>
      current && !isFixed ? precisionPosterior(before, parts, current.likelihood) : undefined;

    return {
      prior: commensuratePrior(parts, kernels, history.endpoint.link),
      pooled: history.studies,
      report(reporting) {
        const posterior = after(reporting.current);
        return {
          ...reportDiscrepancy(kernels, past, history.endpoint.link, spec, reporting),
          ...(!isFixed && reportPrecision(before, posterior, reporting)),
          ...reportShrinkage(
            posterior ?? before,
            isOpenEnded(pooledEvidence(history).likelihood) ? undefined : past,
            reporting,
          ),
        };
      },
      curves: ({ current }) => (isFixed ? {} : { precision: precisionCurves(before, after(current)) }),
    };
  },

  hazards,

  dial({ precision }, variance) {
    const value = meanPrecision(precision);
    return {
      value,
      from: Math.min(1 / (SPAN * variance), value / 10),
      to: Math.max(SPAN / variance, 10 * value),
      logScale: true,
      set: (spec, next) => ({ ...spec, precision: scalePrecision(precision, next / value) }),
    };
  },
};
