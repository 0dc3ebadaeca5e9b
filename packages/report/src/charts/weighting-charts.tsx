import { BALANCED, termName } from "@priorwork/domain/wording";
import { type Figure, formatFigure, type WeightingSummary } from "@priorwork/stats/schema";
import type { Curves } from "./curve-plot";
import type { Described } from "./result-charts";
import type { PlotRow, Rows } from "./row-drawing";
import { SERIES } from "./series";

export type Balance = Pick<WeightingSummary, "balance">;

export const OVERLAP_GROUPS = [
  { group: "historical", series: "observedHistory", label: "Historical controls" },
  { group: "weighted", series: "prior", label: "Historical controls, weighted" },
  { group: "current", series: "observedControl", label: "Current trial" },
] as const;

/** Three histograms of the score, drawn as outlines so that none hides another. */
export function overlapChart({ overlap, kept, trimmed }: WeightingSummary, caption = ""): Described<Curves> {
  const { edges } = overlap;
  const curves = OVERLAP_GROUPS.map(({ group, series, label }) => ({
    series,
    label,
    filled: group !== "weighted",
    y: [0, ...overlap[group].flatMap((share) => [100 * share, 100 * share]), 0],
  }));
  const spans = [
    { from: 0, to: kept.min },
    { from: kept.max, to: 1 },
  ];
  return {
    title: "Overlap of propensity scores",
    description:
      `A score is the chance of being in the current trial, given the characteristics. Weighting cannot make up for scores that the history lacks. ${caption}`.trim(),
    xAxis: { label: "Propensity score (probability)" },
    yLabel: "Share of the group (%)",
    x: edges.flatMap((edge) => [edge, edge]),
    curves,
    yRange: [0, 1.15 * Math.max(...curves.flatMap(({ y }) => y))],
    shading: trimmed > 0 ? { spans, label: "Trimmed" } : undefined,
  };
}

export const balanceChart = ({ balance }: WeightingSummary, caption = ""): Described<Balance> => ({
  title: "Balance before and after weighting",
  description:
    `Open circles are before weighting, and filled ones after. The band is within ${BALANCED} standard deviations. ${caption}`.trim(),
  balance,
});

const twoPlaces = (difference: Figure) =>
  difference === null
    ? formatFigure(null)
    : difference
        .toFixed(2)
        .replace(/^-(?=0\.00)/, "")
        .replace("-", "−");

/** A Love plot, beside each characteristic's means or shares. */
export function balanceRows({ balance }: Balance): Omit<Rows, "title"> {
  const differences = balance.flatMap(({ before, after }) => [before ?? 0, after ?? 0]);
  const rows = balance.map((line): PlotRow => {
    const { level, current, historical, weighted, before, after } = line;
    const mean = (value: number) =>
      level === undefined ? formatFigure(value) : `${(100 * value).toFixed(1)}%`;
    return {
      name: termName(line),
      cells: [current, historical, weighted].map(mean),
      value: `${twoPlaces(before)}, ${twoPlaces(after)}`,
      mark: (x) => (
        <>
          {before !== null && after !== null && (
            <line x1={x(before)} x2={x(after)} stroke="var(--chart-axis)" />
          )}
          {before !== null && (
            <circle
              cx={x(before)}
              r={4}
              fill="var(--surface)"
              stroke={SERIES.history.colour}
              strokeWidth={1.75}
            />
          )}
          {after !== null && <circle cx={x(after)} r={4.5} fill={SERIES.prior.colour} />}
        </>
      ),
    };
  });
  return {
    headings: { name: "Characteristic", cells: ["Current", "History", "Weighted"], value: "Before, after" },
    rows,
    axisLabel: "Standardized difference, current less history",
    extent: [Math.min(-2 * BALANCED, ...differences), Math.max(2 * BALANCED, ...differences)],
    band: [-BALANCED, BALANCED],
  };
}
