import { only } from "../../distributions/distribution";
import { LOG } from "../../distributions/link";
import { settingCurves } from "../../report/curves";
import { borrowByInterval, fixed, proper } from "../../survival/priors/intervals";
import { tabulatedHazard } from "../../survival/priors/tabulated-hazard";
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

  hazards(spec, past) {
    const borrowed = borrowByInterval(map, spec, past);
    return {
      ...fixed(borrowed.map(({ prior }) => tabulatedHazard(proper(prior)[0]!.component))),
      report: (interval, reporting) => borrowed[interval]!.report!(reporting),
    };
  },

  dial: ({ heterogeneityPrior: { family, scale } }) => ({
    value: scale,
    from: scale / SPAN,
    to: scale * SPAN,
    logScale: true,
    higherBorrowsLess: true,
    set: (spec, next) => ({ ...spec, heterogeneityPrior: { family, scale: next } }),
  }),
};
