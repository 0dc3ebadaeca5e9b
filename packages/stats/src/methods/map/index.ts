import { only } from "../../distributions/distribution";
import type { MethodFor } from "../method";
import { HeterogeneityPrior } from "./heterogeneity-prior";
import { MetaAnalysis } from "./meta-analysis";
import { Predictive } from "./predictive";
import { metaAnalysisCurves, reportMetaAnalysis } from "./report";

/** The heterogeneity's scale is varied by this factor each way. */
const SPAN = 10;

/** The meta-analytic predictive prior (Neuenschwander et al., 2010): the current trial is one more study. */
export const map: MethodFor<"map"> = {
  borrow({ meanPrior, heterogeneityPrior }, history) {
    const model = new MetaAnalysis(history, meanPrior, new HeterogeneityPrior(heterogeneityPrior));
    const prior = only(new Predictive(model));
    return {
      prior,
      pooled: [],
      report: (reporting) => reportMetaAnalysis(model, prior, history, reporting),
      curves: ({ level }) => metaAnalysisCurves(model, history, level),
    };
  },

  dials: ({ heterogeneityPrior: { family, scale } }) => ({
    heterogeneityScale: {
      value: scale,
      from: scale / SPAN,
      to: scale * SPAN,
      logScale: true,
      set: (spec, next) => ({ ...spec, heterogeneityPrior: { family, scale: next } }),
    },
  }),
};
