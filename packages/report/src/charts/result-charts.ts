import {
  armScale,
  axisLabel,
  capitalize,
  contrastScale,
  controlScale,
  type Display,
  formatStated,
  formatStatedPercent,
  outcomeLabel,
  precisionUnit,
  sizeInWords,
} from "@priorwork/domain/wording";
import type { Result, Summary } from "@priorwork/stats/schema";
import type { Marker } from "./axis";
import type { Curve, Curves } from "./curve-plot";
import type { Intervals } from "./interval-rows";
import type { SeriesName } from "./series";

/** `caption` says which current data these are, and goes on every chart that shows them. */
export type ResultView = { result: Result; display: Display; caption?: string };

export type Described<Plot> = Plot & { title: string; description?: string };

/** The curves that exist, with the posterior or else the prior filled in. Densities follow the axis's `factor`. */
export function curvesOf(entries: [SeriesName, string, number[] | undefined][], factor = 1): Curve[] {
  const present = entries.flatMap(([series, label, y]) =>
    y ? [{ series, label, y: y.map((value) => value / factor) }] : [],
  );
  const main = present.some(({ series }) => series === "posterior") ? "posterior" : "prior";
  return present.map((curve) => ({ ...curve, filled: curve.series === main }));
}

const scaled = (x: number[], factor: number) => x.map((value) => value * factor);

/** Where the success rule draws its lines. */
function ruleMarkers({ model }: Result, factor: number) {
  const bounds = new Set((model.success ?? []).map(({ above, below }) => above ?? below ?? 0));
  return [...bounds].map((bound) => ({ at: bound * factor, label: `Rule: ${formatStated(bound, factor)}` }));
}

export function parameterChart({ result, display, caption }: ResultView): Described<Curves> | undefined {
  const curves = result.curves?.parameter;
  if (!curves) return undefined;
  const scale = controlScale(display, result.model);
  const isEffect = display.endpoint === "effect";
  // A history that is treated as exact can make the prior a single point, which has no curve.
  const { sd, median } = result.prior;
  const exact: Marker[] =
    sd === 0 && median !== null ? [{ at: median, label: "Prior: exact", series: "prior" }] : [];
  return {
    title: capitalize(scale.name),
    description: caption,
    xAxis: { label: axisLabel(curves.treatment ? armScale(display, result.model) : scale) },
    yLabel: "Density",
    x: scaled(curves.x, scale.factor),
    curves: curvesOf(
      [
        ["history", "History in full", curves.history],
        ["prior", "Prior", curves.prior],
        ["data", "Current data", curves.data],
        // A regression has no curve of the current data, which would show the same.
        ["noBorrowing", "No borrowing", result.regression && curves.noBorrowing],
        ["treatment", "Treatment arm", curves.treatment],
        ["posterior", "Posterior", curves.posterior],
      ],
      scale.factor,
    ),
    markers: isEffect ? [...ruleMarkers(result, scale.factor), ...exact] : [],
  };
}

export function contrastChart({ result, display, caption }: ResultView): Described<Curves> | undefined {
  const curves = result.curves?.effect;
  if (!curves) return undefined;
  const scale = contrastScale(display);
  return {
    title: `${capitalize(scale.name)}, treatment against control`,
    description: caption,
    xAxis: {
      label: axisLabel(curves.logScale ? { ...scale, unit: "log scale" } : scale),
      log: curves.logScale,
    },
    yLabel: curves.logScale ? "Density of the logarithm" : "Density",
    x: scaled(curves.x, scale.factor),
    curves: curvesOf(
      [
        ["noBorrowing", "No borrowing", curves.noBorrowing],
        ["posterior", "Posterior", curves.posterior],
      ],
      scale.factor,
    ),
    markers: ruleMarkers(result, scale.factor),
  };
}

export function predictiveChart({ result, display, caption }: ResultView): Described<Curves> | undefined {
  const predictive = result.curves?.predictive;
  if (!predictive) return undefined;
  const { x, y, discrete, observed } = predictive;
  const prior = result.model.borrowing.robust ? "the prior's informative part" : "the prior";
  const { planned } = result.model;
  const size =
    observed === undefined && planned
      ? `with ${sizeInWords(planned, display)}.`
      : `at the current size. ${caption ?? ""}`;
  return {
    title: "Prior predictive distribution",
    description: `What ${prior} expects ${size}`,
    xAxis: { label: outcomeLabel(display) },
    yLabel: discrete ? "Probability" : "Density",
    x,
    curves: curvesOf([["prior", "Prior predictive", y]]),
    bars: discrete,
    markers:
      observed === undefined
        ? []
        : [{ at: observed, label: `Current: ${formatStated(observed)}`, series: "data" }],
  };
}

export function precisionChart({ result, display, caption }: ResultView): Described<Curves> | undefined {
  const curves = result.curves?.precision;
  if (!curves) return undefined;
  return {
    title: "Precision",
    description: `A higher precision ties the trials more tightly. ${curves.posterior ? (caption ?? "") : ""}`,
    xAxis: { label: `Precision in ${precisionUnit(display)}, log scale`, log: true },
    yLabel: "Density of the logarithm",
    x: curves.x,
    curves: curvesOf([
      ["prior", "Prior", curves.prior],
      ["posterior", "Posterior", curves.posterior],
    ]),
  };
}

export function estimatesChart({ result, display, caption }: ResultView): Described<Intervals> | undefined {
  const { borrowing, noBorrowing, model } = result;
  const key = display.endpoint === "effect" ? "effect" : "control";
  const scale = armScale(display, model);
  const entries: [SeriesName, string, Summary | undefined][] = [
    ["history", "True historical value", borrowing.history],
    ["prior", "Prior", result.prior],
    ["posterior", key === "effect" ? "Posterior" : "Control, posterior", result[key]],
    ["posterior", "If the informative part holds", borrowing.informative],
    ["posterior", "If the vague part holds", borrowing.vague],
    ["noBorrowing", key === "effect" ? "No borrowing" : "Control, no borrowing", noBorrowing?.[key]],
    ["treatment", "Treatment, posterior", result.treatment],
  ];
  const rows = entries.flatMap(([series, label, summary]) => {
    const { median = null, lower = null, upper = null } = summary ?? {};
    if (median === null || lower === null || upper === null) return [];
    return [
      {
        series,
        label,
        centre: median * scale.factor,
        lower: lower * scale.factor,
        upper: upper * scale.factor,
      },
    ];
  });
  if (rows.length < 2) return undefined;
  return {
    title: "Estimates side by side",
    description: `Medians and ${formatStatedPercent(model.level)} intervals. ${caption ?? ""}`,
    axis: { label: axisLabel(scale) },
    rows,
  };
}
