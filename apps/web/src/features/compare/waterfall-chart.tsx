"use client";

import type { Track } from "@priorwork/domain/compare";
import { formatStated } from "@priorwork/domain/wording";
import { LABEL_STYLE, SERIES, ticksFor, X_AXIS_HEIGHT, XAxis } from "@priorwork/report/charts";
import { scaleLinear } from "d3-scale";
import { ChartFrame } from "@/ui/charts/chart-frame";
import { useSize } from "@/ui/charts/use-size";
import styles from "./compare.module.css";

/** `short` labels its row, and `name` its line in the table. */
type End = { short: string; name: string };
type WaterfallProps = { track: Track; from: End; to: End; description: string };

const [TOP, ROW, BAR] = [22, 27, 15];
const CHARACTER = 6.6;
const GAP = 18;

const heightOf = ({ bars }: Track) => TOP + ROW * (bars.length + 2) + X_AXIS_HEIGHT;

function domainOf({ start, bars, bound, span }: Track): [number, number] {
  const values = [start.value, ...bars.map(({ to }) => to), bound ?? start.value];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(0.08 * (high - low), (span - (high - low)) / 2) || 1;
  return bound === undefined
    ? [low - margin, high + margin]
    : [Math.max(0, low - margin), Math.min(100, high + margin)];
}

function Plot({ track, from, to, width }: WaterfallProps & { width: number }) {
  const { start, bars, end, bound, largest } = track;
  const labels = [from.short, ...bars.map(({ label }) => label), to.short];
  const figures = [start.text, ...bars.map(({ text }) => text), end.text];
  const widest = (texts: string[]) => CHARACTER * Math.max(...texts.map((text) => text.length));
  const left = Math.min(widest(labels), width / 2) + GAP;
  const right = width - widest(figures) - GAP;
  const domain = domainOf(track);
  const x = scaleLinear(domain, [left, right]);
  const y = (row: number) => TOP + ROW * (row + 0.5);
  const bottom = TOP + ROW * labels.length;
  const ticks = ticksFor(domain, Math.max(2, Math.floor((right - left) / (widest([start.text]) + 2 * GAP))));
  const levels = [start.value, ...bars.map((bar) => bar.to)];
  return (
    <svg width={width} height={heightOf(track)} role="img" aria-label={track.title} {...LABEL_STYLE}>
      <path d={ticks.map((tick) => `M${x(tick)} ${TOP}V${bottom}`).join("")} stroke="var(--chart-grid)" />
      <XAxis label={track.axis} ticks={ticks} y={bottom} {...{ x, left, right }} />
      {bound !== undefined && (
        <g transform={`translate(${x(bound)})`}>
          <line y1={TOP} y2={bottom} stroke="var(--text)" strokeDasharray="3 3" />
          <text y={TOP - 5} textAnchor="middle">
            Rule: {formatStated(bound)}%
          </text>
        </g>
      )}
      <path
        d={levels.map((level, row) => `M${x(level)} ${y(row)}V${y(row + 1)}`).join("")}
        stroke="var(--chart-axis)"
      />
      {bars.map((bar, index) => {
        if (bar.from === bar.to) return null;
        const [tail, tip] = [x(bar.from), x(bar.to)];
        // It points the way it goes, since a colour for each direction would suggest good and bad.
        const neck = tip - Math.sign(tip - tail) * Math.min(6, Math.abs(tip - tail));
        const colour = index === largest ? SERIES.posterior.colour : "var(--chart-axis)";
        return (
          <path
            key={index}
            transform={`translate(0 ${y(index + 1)})`}
            d={`M${tail} ${-BAR / 2}H${neck}L${tip} 0L${neck} ${BAR / 2}H${tail}Z`}
            fill={colour}
            stroke={colour}
          />
        );
      })}
      <circle
        cx={x(start.value)}
        cy={y(0)}
        r={4.5}
        fill="var(--surface)"
        stroke="var(--text)"
        strokeWidth={1.5}
      />
      <circle cx={x(end.value)} cy={y(labels.length - 1)} r={5} fill="var(--text)" />
      {labels.map((label, row) => {
        const bar = bars[row - 1];
        const type = {
          fill: bar && !bar.changed ? "var(--text-faint)" : "var(--text)",
          fontWeight: !bar || row - 1 === largest ? 600 : 400,
        };
        return (
          <g key={row} transform={`translate(0 ${y(row)})`} fontSize={12} {...type}>
            <text dy="0.35em">{label}</text>
            <text x={width} dy="0.35em" textAnchor="end">
              {figures[row]}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

/** One figure's way from one result to another, read from the top. */
export function WaterfallChart(props: WaterfallProps) {
  const { track, from, to, description } = props;
  const [ref, size] = useSize();
  const table = () => ({
    columns: ["Step", track.axis, "Change"],
    rows: [
      [from.name, track.start.value, null],
      ...track.bars.map((bar) => [bar.label, bar.to, bar.to - bar.from]),
      [to.name, track.end.value, track.end.value - track.start.value],
    ],
  });
  return (
    <ChartFrame title={track.title} description={description} table={table}>
      <div ref={ref} className={styles.plot} style={{ height: heightOf(track) }}>
        {size && <Plot {...props} width={size.width} />}
      </div>
    </ChartFrame>
  );
}
