"use client";

import type { Balance } from "@priorwork/data/steps";
import type { PlotRow } from "@priorwork/report/charts";
import { formatFigure } from "@priorwork/stats/schema";
import { ChartFrame } from "@/ui/charts/chart-frame";
import { RowPlot } from "./row-plot";

const TITLE = "Baseline balance";
const AXIS = "Standardized difference";
/** The usual rule of thumb for a negligible difference. */
const NEGLIGIBLE = 0.1;

export const characteristicOf = ({ name, value }: Balance) => (value === null ? name : `${name}: ${value}`);

export const formatDifference = (difference: number) =>
  difference
    .toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: "negative" })
    .replace("-", "−");

function sideInWords({ value }: Balance, figure: number | null): string {
  if (figure === null) return "–";
  return value === null ? formatFigure(figure) : `${(100 * figure).toFixed(1)}%`;
}

function plotted(line: Balance): PlotRow {
  const { first, second, difference } = line;
  const row = { name: characteristicOf(line), cells: [sideInWords(line, first), sideInWords(line, second)] };
  if (difference === null) return { ...row, kind: "muted", value: "Not compared" };
  return {
    ...row,
    value: formatDifference(difference),
    mark: (x) => (
      <g stroke="var(--chart-history)" fill="var(--chart-history)">
        <line x1={x(0)} x2={x(difference)} strokeWidth={1.5} />
        <circle cx={x(difference)} r={3.5} />
      </g>
    ),
  };
}

/** `reach` is the largest difference of any source, so that the axis stays put from one to the next. */
export function BalancePlot({
  comparison,
  lines,
  reach,
}: {
  comparison: string;
  lines: Balance[];
  reach: number;
}) {
  const limit = Math.max(reach, 3 * NEGLIGIBLE);
  const table = () => ({
    columns: ["Characteristic", "Source", "Current trial", AXIS, "Note"],
    rows: lines.map((line) => [
      characteristicOf(line),
      line.first,
      line.second,
      line.difference,
      line.difference === null ? line.reason : "",
    ]),
  });
  return (
    <ChartFrame
      title={TITLE}
      description={`${comparison}, in pooled standard deviations. The band is ±${NEGLIGIBLE}, which is often taken as negligible. Balance does not prove comparability.${lines.some(({ difference }) => difference === null) ? " The table says why a line is not compared." : ""}`}
      table={table}
    >
      <RowPlot
        title={TITLE}
        headings={{ name: "Characteristic", cells: ["Source", "Current trial"], value: "Difference" }}
        rows={lines.map(plotted)}
        axisLabel={AXIS}
        extent={[-limit, limit]}
        band={[-NEGLIGIBLE, NEGLIGIBLE]}
      />
    </ChartFrame>
  );
}
