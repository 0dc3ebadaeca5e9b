import { formatEstimate } from "@priorwork/domain/wording";
import { scaleLinear, scaleLog } from "d3-scale";
import { type Axis, LABEL_STYLE, shorten, ticksFor } from "./axis";
import { type LegendEntry, SERIES, strokeOf } from "./series";
import { X_AXIS_HEIGHT, XAxis } from "./x-axis";

type Interval = LegendEntry & { centre: number; lower: number; upper: number };

export type Intervals = { axis: Axis; rows: Interval[] };

const ROW = 28;
const CHARACTER = 6.4;
const GAP = 14;

const estimate = ({ centre, lower, upper }: Interval) =>
  formatEstimate({ median: centre, lower, upper }, "median");

export const intervalsHeight = (rows: Interval[]) => ROW * rows.length + X_AXIS_HEIGHT;

export function IntervalRows({ title, axis, rows, width }: Intervals & { title: string; width: number }) {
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
    <svg width={width} height={intervalsHeight(rows)} role="img" aria-label={title} {...LABEL_STYLE}>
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
