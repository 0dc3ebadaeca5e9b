"use client";

import { scaleLinear, scaleLog } from "d3-scale";
import { useId } from "react";
import { Curve as CurveShape } from "recharts";
import { type Axis, LABEL_STYLE, type Marker, ticksFor } from "./axis";
import { ChartFrame } from "./chart-frame";
import styles from "./charts.module.css";
import { type LegendEntry, SERIES, strokeOf } from "./series";
import { useSize } from "./use-size";
import { X_AXIS_HEIGHT, XAxis } from "./x-axis";
import { YAxis, yAxisWidth } from "./y-axis";

/** A curve is not drawn where it is `null`. */
export type Curve = LegendEntry & { y: (number | null)[]; filled?: boolean };

type CurveChartProps = {
  title: string;
  description?: string;
  xAxis: Axis;
  yLabel: string;
  x: number[];
  /** Later curves are drawn over earlier ones. */
  curves: Curve[];
  /** Whole-number outcomes: each value is a bar. */
  bars?: boolean;
  markers?: Marker[];
};

const MARGIN = 18;
const PIXELS_PER_TICK = 80;
/** A curve that towers over the filled one by more than this runs off the top, so that the rest stay readable. */
const TALLEST = 2.5;

function topOf(curves: Curve[]): number {
  const peak = (chosen: Curve[]) => Math.max(...chosen.flatMap(({ y }) => y.map((height) => height ?? 0)));
  const filled = curves.filter((curve) => curve.filled);
  return 1.04 * Math.min(peak(curves), filled.length > 0 ? TALLEST * peak(filled) : Infinity);
}

type PlotProps = CurveChartProps & { width: number; height: number };

// Made of recharts' shapes alone: its chart containers take too long over an update to follow a slider.
function Plot({ title, xAxis, yLabel, x: values, curves, bars, markers = [], width, height }: PlotProps) {
  const clip = useId();
  const domain: [number, number] = [values[0] ?? 0, values.at(-1) ?? 1];
  const top = topOf(curves);
  const xTicks = ticksFor(domain, Math.floor(width / PIXELS_PER_TICK), xAxis.log);
  const yTicks = ticksFor([0, top], 4);
  const left = yAxisWidth(yTicks);
  const [right, bottom] = [width - MARGIN, height - X_AXIS_HEIGHT];
  const x = (xAxis.log ? scaleLog : scaleLinear)(domain, [left, right]);
  const y = scaleLinear([0, top], [bottom, MARGIN]);
  const type = bars ? "step" : "linear";
  return (
    <svg width={width} height={height} role="img" aria-label={title} {...LABEL_STYLE}>
      <clipPath id={clip}>
        <rect y={MARGIN} width={width} height={height} />
      </clipPath>
      <YAxis label={yLabel} ticks={yTicks} middle={(MARGIN + bottom) / 2} {...{ y, left, right }} />
      <XAxis
        label={xAxis.label}
        ticks={bars ? xTicks.filter(Number.isInteger) : xTicks}
        y={bottom}
        {...{ x, left, right }}
      />
      <g clipPath={`url(#${clip})`}>
        {curves.map(({ series, filled, y: heights }) => {
          const points = values.map((value, index) => ({
            x: x(value),
            y: heights[index] === null ? null : y(Math.min(heights[index] ?? 0, 2 * top)),
          }));
          const fill = { fill: SERIES[series].colour, fillOpacity: bars ? 0.55 : 0.12 };
          return (
            <g key={series}>
              {filled && (
                <CurveShape type={type} points={points} layout="horizontal" baseLine={bottom} {...fill} />
              )}
              {!bars && <CurveShape type={type} points={points} fill="none" {...strokeOf(series)} />}
            </g>
          );
        })}
      </g>
      {markers
        .filter(({ at }) => at >= domain[0] && at <= domain[1])
        .map(({ at, label, series }) => (
          <g key={label} transform={`translate(${x(at)})`}>
            <line
              y1={MARGIN}
              y2={bottom}
              {...(series ? strokeOf(series) : { stroke: "var(--chart-axis)" })}
            />
            <text y={MARGIN - 6} textAnchor={x(at) > right - 2 * MARGIN ? "end" : "middle"}>
              {label}
            </text>
          </g>
        ))}
    </svg>
  );
}

/** Densities or probabilities over one shared axis. */
export function CurveChart(props: CurveChartProps) {
  const { title, description, xAxis, x, curves } = props;
  const [ref, size] = useSize();
  const table = () => ({
    columns: [xAxis.label, ...curves.map(({ label }) => label)],
    rows: x.map((at, index) => [at, ...curves.map(({ y }) => y[index] ?? null)]),
  });
  return (
    <ChartFrame title={title} description={description} legend={curves} table={table}>
      <div ref={ref} className={styles.plot}>
        {size && <Plot {...props} {...size} />}
      </div>
    </ChartFrame>
  );
}
