import { only } from "../../distributions/distribution";
import { LOG } from "../../distributions/link";
import { settingCurves } from "../../report/curves";
import type { MethodFor } from "../method";
import { HeterogeneityPrior } from "./heterogeneity-prior";
import { MetaAnalysis } from "./meta-analysis";
import { Predictive } from "./predictive";
import { forestOf, reportMetaAnalysis } from "./report";

/** The heterogeneity's scale is varied by this factor each way. */
const SPAN = 10;
/** A forest plot of this many studies can follow a slider. */
const QUICK_FOREST = 20;

/** The meta-analytic predictive prior (Neuenschwander et al., 2010): the current trial is one more study. */
export const map: MethodFor<"map"> = {
  borrow({ meanPrior, heterogeneityPrior }, history) {
    const model = new MetaAnalysis(history, meanPrior, new HeterogeneityPrior(heterogeneityPrior));
    const prior = only(new Predictive(model));
    return {
      prior,
      pooled: [],
      report: (reporting) => reportMetaAnalysis(model, prior, history, reporting),
      curves: ({ level }, isQuick) => ({
        forest:
          isQuick && history.studies.length > QUICK_FOREST ? undefined : forestOf(model, history, level),
        heterogeneity: settingCurves(LOG, only(model.prior), only(model.heterogeneity)),
      }),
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
