"use client";

import { formatEstimate } from "@priorwork/domain/wording";
import { scaleLinear, scaleLog } from "d3-scale";
import { type Axis, formatTick, LABEL_STYLE, ticksFor } from "./axis";
import { ChartFrame } from "./chart-frame";
import styles from "./charts.module.css";
import { type LegendEntry, SERIES, strokeOf } from "./series";
import { useSize } from "./use-size";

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
const AXIS = 42;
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
  return (
    <svg width={width} height={bottom + AXIS} role="img" aria-label={title} {...LABEL_STYLE}>
      {ticksFor(domain, Math.max(2, Math.floor((right - left) / 80)), axis.log).map((tick) => (
        <g key={tick} transform={`translate(${x(tick)})`}>
          <line y2={bottom} stroke="var(--chart-grid)" />
          <text y={bottom + 16} textAnchor="middle">
            {formatTick(tick)}
          </text>
        </g>
      ))}
      <line x1={left + GAP} x2={right - GAP} y1={bottom} y2={bottom} stroke="var(--chart-axis)" />
      <text x={(left + right) / 2} y={bottom + AXIS - 6} textAnchor="middle">
        {axis.label}
      </text>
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
      <div ref={ref} className={styles.intervals} style={{ height: ROW * rows.length + AXIS }}>
        {size && <Plot {...props} width={size.width} />}
      </div>
    </ChartFrame>
  );
}
