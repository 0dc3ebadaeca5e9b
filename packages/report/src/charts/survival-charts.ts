import {
  axisLabel,
  contrastScale,
  type Display,
  formatStatedPercent,
  intervalNames,
  proportionalityInWords,
  withUnit,
} from "@priorwork/domain/wording";
import { type Band, type Figure, isSurvival, type KaplanMeier, type Observed } from "@priorwork/stats/schema";
import type { Intervals } from "./interval-rows";
import type { Described, ResultView } from "./result-charts";
import type { SeriesName } from "./series";
import type { Fitted, Survival } from "./survival-plot";

export const timeLabel = ({ unit }: Pick<Display, "unit">): string =>
  axisLabel({ name: "time", unit, factor: 1 });

/** A model's curve, if it exists. Only the main ones have room for a band. */
export function fittedCurve(
  series: SeriesName,
  label: string,
  x: number[],
  band?: Band,
  hasBand = false,
): Fitted[] {
  if (!band) return [];
  const { median, lower, upper } = band;
  return [{ series, label, x, median, ...(hasBand && { lower, upper }) }];
}

const steps = (series: SeriesName, label: string, curve?: KaplanMeier | null) =>
  curve ? [{ ...curve, series, label }] : [];

const observedCurves = ({ historical, control, treatment }: Observed, names: string[]) => [
  ...historical.flatMap((curve, index) =>
    steps("observedHistory", names[index] ?? `Study ${index + 1}`, curve),
  ),
  ...steps("observedControl", "Control", control),
  ...steps("observedTreatment", "Treatment", treatment),
];

/** A regression's arms, each as if the whole current trial were in it. */
function standardizedChart(
  { result, display, caption = "" }: ResultView,
  names: string[],
): Described<Survival> | undefined {
  if (!result.regression?.survival) return undefined;
  const { x, control, treatment, noBorrowing, observed } = result.regression.survival;
  const { cuts = [], landmarks, level } = result.model;
  return {
    title: "Survival, observed and fitted",
    description:
      "Steps are Kaplan–Meier curves, without adjustment or weights. Smooth curves are the model's medians, were the whole " +
      `current trial in that arm, with pointwise ${formatStatedPercent(level)} bands. ${caption}`,
    timeLabel: timeLabel(display),
    riskTimes: observed.riskTimes,
    observed: observedCurves(observed, names),
    curves: [
      ...fittedCurve("noBorrowing", "Control, no borrowing", x, noBorrowing?.control.curve),
      ...fittedCurve("posterior", "Control, fitted", x, control.curve, true),
      ...fittedCurve("fittedTreatment", "Treatment, fitted", x, treatment.curve, true),
    ],
    cuts,
    landmark: landmarks?.[0],
  };
}

/** The data's Kaplan–Meier curves under the model's. `names` are those of the historical studies, in order. */
export function survivalChart(view: ResultView, names: string[]): Described<Survival> | undefined {
  const { result, display, caption = "" } = view;
  if (!isSurvival(result)) return standardizedChart(view, names);
  if (!result.curves) return undefined;
  const { model, intervals } = result;
  const { survival, observed } = result.curves;
  const { x, prior, control, treatment, noBorrowing } = survival;
  const borrows = model.borrowing.method !== "none";
  const drawn = observedCurves(observed, names);
  const arms = intervals.historical.length + Object.values(intervals.current ?? {}).filter(Boolean).length;
  const legend = [
    drawn.length > 0 && "Steps are Kaplan–Meier curves, with a tick at each censoring.",
    `Smooth curves are the model's medians, with pointwise ${formatStatedPercent(model.level)} bands.`,
    model.cuts.length > 0 && "Dotted lines are the cut points.",
    drawn.length < arms && "Figures by interval have no Kaplan–Meier curve.",
  ];
  return {
    title: control ? "Survival, observed and fitted" : "Survival that the prior expects of the control arm",
    description: `${legend.filter(Boolean).join(" ")} ${caption}`,
    timeLabel: timeLabel(display),
    riskTimes: observed.riskTimes,
    observed: drawn,
    curves: [
      ...(borrows || !control ? fittedCurve("prior", "Control, prior", x, prior, !control) : []),
      ...(borrows ? fittedCurve("noBorrowing", "Control, no borrowing", x, noBorrowing?.control) : []),
      ...fittedCurve("posterior", "Control, fitted", x, control, true),
      ...fittedCurve("fittedTreatment", "Treatment, fitted", x, treatment, true),
    ],
    cuts: model.cuts,
    landmark: model.landmarks[0],
  };
}

/** A logarithmic axis has no place for a ratio of 0, or one without a limit. */
function ratioRow(series: SeriesName, label: string, figures: (Figure | undefined)[]) {
  const [centre, lower, upper] = figures;
  return centre && lower && upper ? [{ series, label, centre, lower, upper }] : [];
}

/** The check of proportional hazards: each interval's own ratio, over the one that the model assumes. */
export function proportionalityChart({
  result,
  display,
  caption = "",
}: ResultView): Described<Intervals> | undefined {
  if (!isSurvival(result) || !result.proportionalHazards) return undefined;
  const { model, proportionalHazards, noBorrowing } = result;
  const own = intervalNames(model.cuts).flatMap((name, index) => {
    const ratio = proportionalHazards.intervals[index];
    return ratioRow("data", withUnit(name, display), [ratio?.estimate, ratio?.lower, ratio?.upper]);
  });
  if (own.length < 2) return undefined;
  const { median, lower, upper } = noBorrowing?.effect ?? {};
  const missing =
    own.length <= model.cuts.length ? " An interval in which an arm has no events is not drawn." : "";
  return {
    title: "Check of proportional hazards",
    description:
      `${proportionalityInWords(result)} Each interval's ratio is from the current trial alone, with its exact ` +
      `${formatStatedPercent(model.level)} confidence interval.${missing} ${caption}`,
    axis: { label: axisLabel({ ...contrastScale(display), unit: "log scale" }), log: true },
    rows: [...own, ...ratioRow("noBorrowing", "Throughout, no borrowing", [median, lower, upper])],
  };
}
