"use client";

import { formatEstimate } from "@priorwork/domain/wording";
import { scaleLinear, scaleLog } from "d3-scale";
import { type Axis, LABEL_STYLE, ticksFor } from "./axis";
import { ChartFrame } from "./chart-frame";
import styles from "./charts.module.css";
import { type LegendEntry, SERIES, strokeOf } from "./series";
import { useSize } from "./use-size";
import { X_AXIS_HEIGHT, XAxis } from "./x-axis";

export type Interval = LegendEntry & { centre: number; lower: number; upper: number };

type IntervalPlotProps = {
  title: string;
  description?: string;
  axis: Axis;
  /** What the point of each interval is, such as "Median". */
  centreLabel: string;
  rows: Interval[];
};

const ROW = 28;
const CHARACTER = 6.4;
const GAP = 14;

const estimate = ({ centre, lower, upper }: Interval) =>
  formatEstimate({ mean: centre, median: centre, sd: null, lower, upper }, "median");
const shorten = (text: string, most: number) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

function Plot({ title, axis, rows, width }: IntervalPlotProps & { width: number }) {
  const longest = (texts: string[]) => CHARACTER * Math.max(...texts.map((text) => text.length));
  const left = Math.min(longest(rows.map(({ label }) => label)), width / 3);
  const right = width - longest(rows.map(estimate));
  const domain: [number, number] = [
    Math.min(...rows.map(({ lower }) => lower)),
    Math.max(...rows.map(({ upper }) => upper)),
  ];
  const x = (axis.log ? scaleLog : scaleLinear)(domain, [left + GAP, right - GAP]);
  const bottom = ROW * rows.length;
  const ticks = ticksFor(domain, Math.max(2, Math.floor((right - left) / 80)), axis.log);
  return (
    <svg width={width} height={bottom + X_AXIS_HEIGHT} role="img" aria-label={title} {...LABEL_STYLE}>
      <path d={ticks.map((tick) => `M${x(tick)} 0V${bottom}`).join("")} stroke="var(--chart-grid)" />
      <XAxis label={axis.label} ticks={ticks} x={x} left={left + GAP} right={right - GAP} y={bottom} />
      {rows.map((row, index) => (
        <g key={index} transform={`translate(0 ${ROW * (index + 0.5)})`}>
          <text dy="0.35em" fill="var(--text)">
            {shorten(row.label, Math.round(left / CHARACTER))}
          </text>
          <line x1={x(row.lower)} x2={x(row.upper)} {...strokeOf(row.series)} />
          <circle cx={x(row.centre)} r={4} fill={SERIES[row.series].colour} />
          <text x={width} dy="0.35em" textAnchor="end">
            {estimate(row)}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** Points with their intervals, one to a row. Each row is named, so it needs no legend. */
export function IntervalPlot(props: IntervalPlotProps) {
  const { title, description, axis, centreLabel, rows } = props;
  const [ref, size] = useSize();
  const table = () => ({
    columns: [axis.label, centreLabel, "Lower", "Upper"],
    rows: rows.map(({ label, centre, lower, upper }) => [label, centre, lower, upper]),
  });
  return (
    <ChartFrame title={title} description={description} table={table}>
      <div ref={ref} className={styles.intervals} style={{ height: ROW * rows.length + X_AXIS_HEIGHT }}>
        {size && <Plot {...props} width={size.width} />}
      </div>
    </ChartFrame>
  );
}
