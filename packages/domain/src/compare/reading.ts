import type { Figure, Model, Summary } from "@priorwork/stats/schema";
import type { Measure } from "../plan";
import type { ScenarioFigures } from "../scenarios";
import { armStatistic, contrastScale, controlScale, type Scale } from "../wording";

export type Quantity = "prior" | "control" | "effect";

/** What a comparison's estimates are of, and the one statistic that stands for all of them. */
export type Gauge = {
  quantity: Quantity;
  statistic: "mean" | "median";
  scale: Scale;
  /** How every effective sample size is found. */
  sizeBy: "ELIR" | "moments";
};

/** The figures of one result that are compared. A prior has a sample size; a posterior, its rule's probabilities. */
export type Reading = {
  centre: Figure;
  lower: Figure;
  upper: Figure;
  probabilities: number[];
  met?: boolean;
  sampleSize?: Figure;
};

export type Figures = Pick<ScenarioFigures, Quantity | "decision" | "ess">;

const lacksMean = (summary?: Summary) => summary?.mean === null && summary.median !== null;

/** A ratio is skewed and a mean may not exist, so those are compared by their medians. */
export function gaugeFor(quantity: Quantity, measure: Measure, results: Figures[], model?: Model): Gauge {
  const isEffect = quantity === "effect";
  const needsMedian =
    (isEffect && measure.contrast !== "difference") ||
    results.some((figures) => lacksMean(figures[quantity]));
  return {
    quantity,
    statistic: needsMedian ? "median" : armStatistic(measure),
    scale: isEffect ? contrastScale(measure) : controlScale(measure, model),
    sizeBy: results.some(({ ess }) => ess.elir === null && ess.moment !== null) ? "moments" : "ELIR",
  };
}

export function readingOf(figures: Figures, { quantity, statistic, sizeBy, scale }: Gauge): Reading {
  const summary = figures[quantity];
  const shown = (name: keyof Summary) => (summary?.[name] == null ? null : summary[name] * scale.factor);
  const estimate = { centre: shown(statistic), lower: shown("lower"), upper: shown("upper") };
  if (quantity === "prior")
    return { ...estimate, probabilities: [], sampleSize: figures.ess[sizeBy === "ELIR" ? "elir" : "moment"] };
  const { decision } = figures;
  return {
    ...estimate,
    probabilities: decision?.criteria.map(({ posterior }) => posterior) ?? [],
    ...(decision && { met: decision.met }),
  };
}
