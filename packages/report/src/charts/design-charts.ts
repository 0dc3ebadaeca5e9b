import { comparisonOf, type DesignView, seriesNames } from "@priorwork/domain/design";
import {
  axisLabel,
  driftScale,
  contrastScale,
  type Display,
  effectInWords,
  formatStatedPercent,
  parameterScale,
} from "@priorwork/domain/wording";
import type { DriftCurves, DriftSeries, Estimation, Figure } from "@priorwork/stats/schema";
import type { Marker } from "./axis";
import type { Boundaries } from "./boundary-plot";
import type { Curve, Curves } from "./curve-plot";

type Titled<Plot> = Plot & { title: string; description: string };

const helpfulSpans = ({ helps = [] }: DriftCurves, factor: number): Curves["shading"] => ({
  spans: helps.map(({ from, to }) => ({ from: from * factor, to: to * factor })),
  label: "Borrowing helps",
});

/** One quantity against drift, with and without borrowing. */
function against(
  view: DesignView,
  drift: DriftCurves,
  pick: (series: DriftSeries) => Figure[] | undefined,
  times: number,
): Omit<Curves, "yLabel"> {
  const scale = driftScale(view.display);
  const { factor } = scale;
  const names = seriesNames(view);
  const curve = (series: Curve["series"], label: string, of: DriftSeries | undefined): Curve[] => {
    const y = of && pick(of);
    return y ? [{ series, label, y: y.map((value) => (value === null ? null : value * times)) }] : [];
  };
  const markers: Marker[] = [];
  if (drift.history !== undefined)
    markers.push({ at: drift.history * factor, label: "History", series: "history" });
  return {
    xAxis: { label: axisLabel({ ...scale, name: `true ${scale.name}` }) },
    x: drift.x.map((value) => value * factor),
    curves: [
      ...curve("noBorrowing", names.without, comparisonOf(view)),
      ...curve("posterior", names.own, drift),
    ],
    markers,
    shading: helpfulSpans(drift, factor),
  };
}

const levelAt = (name: string, value: number): Marker => ({
  at: 100 * value,
  label: `${name} ${formatStatedPercent(value)}`,
});

/** Type I error and power against drift. Where the endpoint is itself the effect, one curve holds both. */
export function operatingCharts(view: DesignView): Titled<Curves>[] {
  const { design, result, display } = view;
  const { drift } = result;
  if (!drift) return [];
  const [nominal, target] = [levelAt("Nominal", drift.nominal), levelAt("Target", design.targetPower)];
  const power = {
    ...against(view, drift, (series) => series.power, 100),
    yRange: [0, 100],
  } satisfies Partial<Curves>;
  if (drift.axis === "judged") {
    return [
      {
        ...power,
        title: "Probability of success",
        description: `At the threshold it is the type I error, and beyond it the power.${drift.helps?.length ? " Borrowing helps where it gives a smaller mean squared error." : ""}`,
        yLabel: "Probability of success (%)",
        markers: [...(power.markers ?? []), { at: drift.nullEffect, label: "Threshold" }],
        levels: [nominal, target],
      },
    ];
  }
  const at = (effect: number) => `The chance of success at a ${effectInWords(effect, display)}.`;
  return [
    {
      ...against(view, drift, (series) => series.typeOneError, 100),
      title: "Type I error",
      description: at(drift.nullEffect),
      yLabel: "Type I error (%)",
      levels: [nominal],
    },
    {
      ...power,
      title: "Power",
      description: at(design.assumed.effect),
      yLabel: "Power (%)",
      levels: [target],
    },
  ];
}

/** Bias, mean squared error, coverage and interval width against drift. */
export function estimationCharts(view: DesignView): Titled<Curves>[] {
  const { design, result, display, level } = view;
  const { drift } = result;
  if (!drift?.estimation) return [];
  const { name, unit: linear, factor } = contrastScale(display);
  const isLogged = display.contrast !== "difference";
  const [what, unit] = isLogged ? [`log ${name}`, `log ${name}`] : [name, linear];
  const truth = drift.axis === "control" ? `, at a ${effectInWords(design.assumed.effect, display)}` : "";
  const chart = (key: keyof Estimation, title: string, of: string, own: string, times: number) => ({
    ...against(view, drift, (series) => series.estimation?.[key], times),
    shading: undefined,
    title,
    description: `Of the ${of} of the ${what}${truth}.`,
    yLabel: axisLabel({ name: title, unit: own, factor: times }),
  });
  const interval = `${formatStatedPercent(level)} interval`;
  const coverage = chart("coverage", "Coverage", interval, "%", 100);
  const least = Math.min(100 * level, ...coverage.curves.flatMap(({ y }) => y.map((each) => each ?? 100)));
  return [
    chart("bias", "Bias", "posterior mean", unit, factor),
    {
      ...chart("meanSquaredError", "Mean squared error", "posterior mean", "", factor ** 2),
      yLabel: unit ? `MSE (${unit})²` : "MSE",
    },
    {
      ...coverage,
      yRange: [Math.max(5 * Math.floor(least / 5) - 5, 0), 100],
      levels: [levelAt("Nominal", level)],
    },
    {
      ...chart("width", "Interval width", interval, unit, factor),
      yLabel: axisLabel({ name: "width", unit, factor }),
    },
  ];
}

function outcomeLabel(display: Display, arm: "control" | "treatment"): string {
  const { endpoint } = display;
  if (endpoint === "binary" || endpoint === "count") return `Events observed on ${arm}`;
  const name = endpoint === "effect" ? "estimated effect" : `${arm} mean observed`;
  return axisLabel({ ...parameterScale(display), name });
}

export function boundaryChart(view: DesignView): Titled<Boundaries> | undefined {
  const { result, display, borrows } = view;
  const { boundary } = result;
  if (!boundary) return undefined;
  const plain = borrows ? result.noBorrowing?.boundary : undefined;
  const names = seriesNames(view);
  const isDashed = plain && boundary.arms === 2;
  return {
    title: "Decision boundary",
    description: `The shaded results would succeed.${isDashed ? " Without borrowing, they would end at the dashed line." : ""}`,
    xLabel: outcomeLabel(display, boundary.arms === 2 ? "control" : "treatment"),
    yLabel: outcomeLabel(display, "treatment"),
    regions: [
      { series: "posterior", label: names.own, boundary },
      ...(plain ? [{ series: "noBorrowing", label: names.without, boundary: plain } as const] : []),
    ],
  };
}

/** The same as a table: each stretch of results that would succeed. */
export function boundaryTable({ xLabel, yLabel, regions }: Boundaries) {
  const isPaired = regions[0].boundary.arms === 2;
  const judged = isPaired ? yLabel : xLabel;
  const rows = regions.flatMap(({ label, boundary }) => {
    const [span, intervals] =
      boundary.arms === 2
        ? [boundary.treatmentSpan, boundary.treatment]
        : [boundary.span, boundary.intervals];
    return intervals.map((interval, index) => [
      label,
      ...(boundary.arms === 2 ? [boundary.control[index] ?? null] : []),
      interval && (interval.lower ?? span.from),
      interval && (interval.upper ?? span.to),
    ]);
  });
  return {
    columns: ["Design", ...(isPaired ? [xLabel] : []), `${judged}: succeeds from`, `${judged}: up to`],
    rows,
  };
}
