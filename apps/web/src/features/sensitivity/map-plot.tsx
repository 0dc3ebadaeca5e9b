import { formatStatedPercent, type SweepContext, sweepScale } from "@priorwork/domain/wording";
import {
  HALO,
  LABEL_STYLE,
  metTint,
  notMetTint,
  OVER_LINES,
  ticksFor,
  X_AXIS_HEIGHT,
  XAxis,
  YAxis,
  yAxisWidth,
} from "@priorwork/report/charts";
import type { Criterion, DecisionMap, SweptAxis } from "@priorwork/stats/schema";
import { scaleLinear, scaleLog } from "d3-scale";
import { type PointerEvent, useMemo } from "react";
import { type Frame, nearest, regionAbove } from "./map-shapes";

/** A column and a row of the map. */
export type Cell = [number, number];

type MapPlotProps = {
  map: DecisionMap;
  rule: Criterion[];
  context: SweepContext;
  cell?: Cell;
  onPoint: (cell: Cell) => void;
  width: number;
  height: number;
};

const TOP = 10;
const KEY_WIDTH = 112;
const KEY_STEP = 26;
const ROUND_PROBABILITIES = [0.01, 0.1, 0.25, 0.5, 0.8, 0.9, 0.95, 0.99, 0.999];

/** From the lowest up, each with the probability at which it starts. Several criteria share no scale of probability. */
function bandsOf([{ probability: bound } = { probability: 0 }, ...others]: Criterion[]) {
  const levels = others.length > 0 ? [] : ROUND_PROBABILITIES;
  const below = levels.filter((level) => level < bound).slice(-3);
  const above = levels.filter((level) => level > bound).slice(0, 2);
  return [
    ...[0, ...below].map((from, index) => ({ from, fill: notMetTint(16 + 16 * (below.length - index)) })),
    { from: bound, fill: metTint(18), isBound: true },
    ...above.map((from, index) => ({ from, fill: metTint(36 + 18 * index) })),
  ];
}

function ColourKey({ rule, x, y }: { rule: Criterion[]; x: number; y: number }) {
  const bands = bandsOf(rule).toReversed();
  return (
    <g transform={`translate(${x} ${y})`}>
      <text y={-8}>Rule met</text>
      {bands.map((band, index) => (
        <g key={band.from} transform={`translate(0 ${KEY_STEP * index})`}>
          <rect width={14} height={KEY_STEP} fill={band.fill} />
          {"isBound" in band && <path d={`M0 ${KEY_STEP - 1}h18`} stroke="var(--text)" strokeWidth={2} />}
          {band.from > 0 && (
            <text x={21} y={KEY_STEP} dy="0.35em" fontWeight={"isBound" in band ? 600 : undefined}>
              {rule.length > 1 ? "Boundary" : formatStatedPercent(band.from)}
            </text>
          )}
        </g>
      ))}
      <text y={KEY_STEP * bands.length + 16}>Rule not met</text>
    </g>
  );
}

function axisOf(axis: SweptAxis, context: SweepContext, tickCount: number) {
  const { shown, label } = sweepScale(axis.vary, context);
  const half = axis.whole ? 0.5 : 0;
  const domain: [number, number] = [shown(axis.from) - half, shown(axis.to) + half];
  const ticks = ticksFor(domain, tickCount, axis.logScale).filter(
    (tick) => !axis.whole || Number.isInteger(tick),
  );
  const across = (range: [number, number]) => (axis.logScale ? scaleLog : scaleLinear)(domain, range);
  return { label, ticks, shown, across };
}

function layOut(map: DecisionMap, rule: Criterion[], context: SweepContext, width: number, height: number) {
  const [across, up] = [
    axisOf(map.x, context, Math.floor((width - KEY_WIDTH) / 80)),
    axisOf(map.y, context, 6),
  ];
  const frame: Frame = { x: [yAxisWidth(up.ticks), width - KEY_WIDTH], y: [height - X_AXIS_HEIGHT, TOP] };
  const [x, y] = [across.across(frame.x), up.across(frame.y)];
  const grid = {
    xs: map.x.values.map((value) => x(across.shown(value))),
    ys: map.y.values.map((value) => y(up.shown(value))),
    cells: map.x.whole || map.y.whole,
  };
  const boundary = regionAbove(map.margin, 0, grid, frame);
  const bands = bandsOf(rule).map((band) => ({
    ...band,
    area: "isBound" in band ? boundary.area : regionAbove(map.probability, band.from || -1, grid, frame).area,
  }));
  const plan =
    map.x.value === undefined || map.y.value === undefined
      ? undefined
      : { x: x(across.shown(map.x.value)), y: y(up.shown(map.y.value)) };
  return { across, up, frame, x, y, grid, boundary, bands, plan };
}

export function MapPlot({ map, rule, context, cell, onPoint, width, height }: MapPlotProps) {
  const { across, up, frame, x, y, grid, boundary, bands, plan } = useMemo(
    () => layOut(map, rule, context, width, height),
    [map, rule, context, width, height],
  );
  const [[left, right], [bottom]] = [frame.x, frame.y];

  function point({ clientX, clientY, currentTarget }: PointerEvent<SVGSVGElement>) {
    const box = currentTarget.getBoundingClientRect();
    onPoint([nearest(grid.xs, clientX - box.left), nearest(grid.ys, clientY - box.top)]);
  }

  return (
    <svg
      width={width}
      height={height}
      aria-hidden
      onPointerMove={point}
      onPointerDown={point}
      {...LABEL_STYLE}
    >
      <YAxis label={up.label} ticks={up.ticks} middle={(TOP + bottom) / 2} right={left} {...{ y, left }} />
      {bands.map(({ from, fill, area }) => (
        <path key={from} d={area} fill={fill} fillRule="evenodd" />
      ))}
      <path
        d={boundary.edge}
        fill="none"
        stroke="var(--text)"
        strokeWidth={2}
        strokeLinecap="round"
        data-boundary
      />
      <XAxis label={across.label} ticks={across.ticks} y={bottom} {...{ x, left, right }} />
      <path
        d={`M${left} ${TOP}V${bottom}${up.ticks.map((tick) => `M${left} ${y(tick)}h-5`).join("")}`}
        stroke="var(--chart-axis)"
      />
      <ColourKey rule={rule} x={right + 22} y={TOP + 20} />
      {cell && (
        <path
          d={`M${grid.xs[cell[0]]} ${TOP}V${bottom}M${left} ${grid.ys[cell[1]]}H${right}`}
          stroke="var(--text)"
          strokeDasharray="2 3"
        />
      )}
      {plan && (
        <g transform={`translate(${plan.x} ${plan.y})`}>
          <circle r={5} {...HALO} />
          <text
            x={plan.x > right - 50 ? -10 : 10}
            y={plan.y < TOP + 20 ? 14 : -8}
            textAnchor={plan.x > right - 50 ? "end" : "start"}
            fill="var(--text)"
            fontWeight={600}
            {...OVER_LINES}
          >
            Plan
          </text>
        </g>
      )}
    </svg>
  );
}
