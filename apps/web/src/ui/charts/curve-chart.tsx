"use client";

import { Area, CartesianGrid, ComposedChart, ReferenceLine, XAxis, YAxis } from "recharts";
import { type Axis, formatTick, LABEL_STYLE, type Marker, ticksFor } from "./axis";
import { ChartFrame } from "./chart-frame";
import styles from "./charts.module.css";
import { type LegendEntry, SERIES, strokeOf } from "./series";
import { useSize } from "./use-size";

export type Curve = LegendEntry & { y: number[]; filled?: boolean };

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

const MARGIN = { top: 18, right: 18, bottom: 0, left: 0 };
const AXIS_LINE = { stroke: "var(--chart-axis)" };
const PIXELS_PER_TICK = 80;
/** A curve that towers over the filled one by more than this runs off the top, so that the rest stay readable. */
const TALLEST = 2.5;

function topOf(curves: Curve[]): number {
  const peak = (chosen: Curve[]) => Math.max(...chosen.flatMap(({ y }) => y));
  const filled = curves.filter((curve) => curve.filled);
  return 1.04 * Math.min(peak(curves), filled.length > 0 ? TALLEST * peak(filled) : Infinity);
}

function Plot({
  xAxis,
  yLabel,
  x,
  curves,
  bars,
  markers = [],
  title,
  width,
  height,
}: CurveChartProps & Size) {
  const domain: [number, number] = [x[0] ?? 0, x.at(-1) ?? 1];
  const top = topOf(curves);
  const ticks = ticksFor(domain, Math.floor(width / PIXELS_PER_TICK), xAxis.log);
  const yTicks = ticksFor([0, top], 4);
  const yWidth = 30 + 7 * Math.max(...yTicks.map((tick) => formatTick(tick).length));
  const data = x.map((at, index) => ({
    at,
    ...Object.fromEntries(curves.map(({ series, y }) => [series, y[index]])),
  }));
  return (
    <ComposedChart
      width={width}
      height={height}
      data={data}
      margin={MARGIN}
      accessibilityLayer={false}
      role="img"
      aria-label={title}
    >
      <CartesianGrid vertical={false} stroke="var(--chart-grid)" horizontalValues={yTicks} />
      <XAxis
        dataKey="at"
        type="number"
        scale={xAxis.log ? "log" : "linear"}
        domain={domain}
        allowDataOverflow
        ticks={bars ? ticks.filter(Number.isInteger) : ticks}
        interval={0}
        tickFormatter={formatTick}
        tick={LABEL_STYLE}
        axisLine={AXIS_LINE}
        tickLine={AXIS_LINE}
        height={42}
        label={{ value: xAxis.label, position: "insideBottom", ...LABEL_STYLE }}
      />
      <YAxis
        domain={[0, top]}
        allowDataOverflow
        ticks={yTicks}
        interval={0}
        tickFormatter={formatTick}
        tick={LABEL_STYLE}
        axisLine={false}
        tickLine={false}
        width={yWidth}
        label={{ value: yLabel, angle: -90, position: "insideLeft", textAnchor: "middle", ...LABEL_STYLE }}
      />
      {curves.map(({ series, filled }) => (
        <Area
          key={series}
          dataKey={series}
          type={bars ? "step" : "linear"}
          {...(bars ? { stroke: "none" } : strokeOf(series))}
          fill={filled ? SERIES[series].colour : "none"}
          fillOpacity={bars ? 0.55 : 0.12}
          isAnimationActive={false}
          activeDot={false}
        />
      ))}
      {markers.map(({ at, label, series }) => (
        <ReferenceLine
          key={label}
          x={at}
          {...(series ? strokeOf(series) : AXIS_LINE)}
          label={{ value: label, position: "top", ...LABEL_STYLE }}
        />
      ))}
    </ComposedChart>
  );
}

type Size = { width: number; height: number };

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
