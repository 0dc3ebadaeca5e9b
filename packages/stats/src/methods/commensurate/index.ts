import type { Distribution } from "../../distributions/distribution";
import type { Observation } from "../../endpoints/endpoint";
import { precisionCurves } from "../../report/curves";
import type { MethodFor } from "../method";
import { pooledPosterior } from "../power";
import { withMoments } from "./history";
import { kernelsFor, precisionPrior } from "./kernel";
import { precisionPosterior } from "./precision";
import { commensuratePrior } from "./prior";
import { knownPrecision, reportDiscrepancy, reportPrecision, reportShrinkage } from "./report";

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
          ...reportShrinkage(posterior ?? before, past, reporting),
        };
      },
      curves: (current) => (isFixed ? {} : { precision: precisionCurves(before, after(current)) }),
    };
  },
};
