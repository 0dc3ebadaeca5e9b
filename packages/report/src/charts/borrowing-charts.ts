import {
  axisLabel,
  borrowedAcrossOutcomesInWords,
  borrowedScale,
  formatStated,
  formatStatedPercent,
  isConstantBorrowing,
  linkUnit,
  outcomeLabel,
  sampleSizeUnit,
  sizeInWords,
} from "@priorwork/domain/wording";
import { type Estimate, formatFigure, type Quantiles } from "@priorwork/stats/schema";
import type { Curves } from "./curve-plot";
import type { MetaAnalysis } from "./meta-forest";
import { curvesOf, type Described, type ResultView } from "./result-charts";

/** A MAP prior's forest plot. `names` are those of its historical studies, in order. */
export function metaAnalysisChart(
  { result, display, caption = "" }: ResultView,
  names: string[],
): Described<MetaAnalysis> | undefined {
  const { curves, borrowing, model } = result;
  if (!curves?.forest) return undefined;
  const scale = borrowedScale(display);
  const shown = ({ estimate, lower, upper }: Estimate) => ({
    estimate: estimate * scale.factor,
    lower: lower * scale.factor,
    upper: upper * scale.factor,
  });
  const summary = (name: string, quantiles?: Quantiles) => {
    const { median = null, lower = null, upper = null } = quantiles ?? {};
    if (median === null || lower === null || upper === null) return [];
    return [{ name, interval: shown({ estimate: median, lower, upper }) }];
  };
  return {
    title: "Forest plot of the meta-analysis",
    description:
      "Hollow squares are each study on its own; dots are its true value, shrunken towards the others. The prediction " +
      `for a new trial is the MAP prior. Intervals are ${formatStatedPercent(model.level)}, and use the history alone. ${caption}`,
    studies: curves.forest.map(({ own, shrunken }, index) => ({
      name: names[index] ?? `Study ${index + 1}`,
      own: shown(own),
      shrunken: shown(shrunken),
    })),
    summaries: [
      ...summary("Population mean", borrowing.populationMean),
      ...summary("New trial", borrowing.prediction),
    ],
    axisLabel: axisLabel(scale),
  };
}

export function heterogeneityChart({ result, display }: ResultView): Described<Curves> | undefined {
  const curves = result.curves?.heterogeneity;
  if (!curves) return undefined;
  return {
    title: "Heterogeneity",
    description: "Where the curves are alike, the studies have said little about how they differ.",
    xAxis: { label: `Standard deviation between studies (${linkUnit(display)})` },
    yLabel: "Density",
    x: curves.x,
    curves: curvesOf([
      ["prior", "Prior", curves.prior],
      ["posterior", "Posterior, given the history", curves.posterior],
    ]),
  };
}

export function discountChart({ result, caption = "" }: ResultView): Described<Curves> | undefined {
  const curves = result.curves?.discount;
  if (!curves) return undefined;
  return {
    title: "Discount",
    description: `Only the current data can move it, by agreeing or disagreeing with the history. ${curves.posterior ? caption : ""}`,
    xAxis: { label: "Discount (0 ignores the history, 1 counts it in full)" },
    yLabel: "Density",
    x: curves.x,
    curves: curvesOf([
      ["prior", "Prior", curves.prior],
      ["posterior", "Posterior", curves.posterior],
    ]),
  };
}

/** How much would be borrowed after each plausible outcome of the planned or observed arm. */
export function borrowedChart({ result, display, caption = "" }: ResultView): Described<Curves> | undefined {
  const { borrowed, predictive } = result.curves ?? {};
  const summary = borrowedAcrossOutcomesInWords(result, display);
  if (!borrowed || !summary || isConstantBorrowing(borrowed)) return undefined;
  const observed = predictive?.observed;
  const { planned } = result.model;
  return {
    title: "Borrowing across the plausible outcomes",
    description:
      observed === undefined && planned
        ? `With ${sizeInWords(planned, display)}. ${summary}`
        : `At the current size. ${summary} ${caption}`,
    xAxis: { label: outcomeLabel(display) },
    yLabel: `Borrowed (${sampleSizeUnit(display)})`,
    x: borrowed.x,
    curves: [{ series: "posterior", label: "Effective sample size borrowed", y: borrowed.y, filled: true }],
    bars: predictive?.discrete,
    levels: [{ at: borrowed.mean, label: `Mean ${formatFigure(borrowed.mean)}` }],
    markers:
      observed === undefined
        ? []
        : [{ at: observed, label: `Current: ${formatStated(observed)}`, series: "data" }],
  };
}

export function mixtureChart({ result, display, caption = "" }: ResultView): Described<Curves> | undefined {
  const curves = result.curves?.parameter;
  if (!curves?.mixture) return undefined;
  const scale = borrowedScale(display);
  const { robust } = result.model.borrowing;
  const followsData = typeof robust?.informativeWeight === "object";
  return {
    title: "Fitted mixture over the exact prior",
    description: robust && `Both include the vague part. ${followsData ? caption : ""}`,
    xAxis: { label: axisLabel(scale) },
    yLabel: "Density",
    x: curves.x.map((value) => value * scale.factor),
    curves: curvesOf(
      [
        ["prior", "Exact prior", curves.prior],
        ["mixture", "Fitted mixture", curves.mixture],
      ],
      scale.factor,
    ),
  };
}
