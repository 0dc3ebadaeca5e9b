import { type Boundary, formatFigure, type Interval, type Span } from "@priorwork/stats/schema";
import { scaleLinear } from "d3-scale";
import { LABEL_STYLE, ticksFor } from "./axis";
import { CurveShape } from "./curve-shape";
import { type LegendEntry, SERIES, strokeOf } from "./series";
import { X_AXIS_HEIGHT, XAxis } from "./x-axis";
import { YAxis, yAxisWidth } from "./y-axis";

type Region = LegendEntry & { boundary: Boundary };

/** The observed results that would succeed. The first region is the design's own, and is shaded. */
export type Boundaries = { xLabel: string; yLabel: string; regions: [Region, ...Region[]] };

type TwoArms = Extract<Boundary, { arms: 2 }>;
type Scale = (value: number) => number;

const MARGIN = 18;
const PIXELS_PER_TICK = 80;
const BAR = 22;

/** A whole-number outcome takes up half a unit on either side. */
const halfStep = ({ discrete }: Boundary) => (discrete ? 0.5 : 0);

function windowOf(boundary: Boundary, { from, to }: Span): [number, number] {
  return [from - halfStep(boundary), to + halfStep(boundary)];
}

const outcomesOf = (boundary: Boundary): Span =>
  boundary.arms === 1 ? boundary.span : { from: boundary.control[0] ?? 0, to: boundary.control.at(-1) ?? 1 };

/** Two corners for each control outcome where they are whole numbers, which makes a staircase. */
function cornersOf(boundary: TwoArms) {
  const { control, treatment, discrete } = boundary;
  return control.flatMap((at, index) => {
    const between = (other: number | undefined, side: number) =>
      other === undefined ? at + side / 2 : (at + other) / 2;
    const places = discrete ? [between(control[index - 1], -1), between(control[index + 1], 1)] : [at];
    return places.map((place) => ({ place, interval: treatment[index] ?? null }));
  });
}

type BandProps = LegendEntry & { boundary: TwoArms; filled: boolean; x: Scale; y: Scale };

function Band({ series, boundary, filled, x, y }: BandProps) {
  const corners = cornersOf(boundary);
  const [lowest, highest] = windowOf(boundary, boundary.treatmentSpan);
  /** An open end is at `open`, or left out. */
  const edge = (end: "lower" | "upper", open?: number) =>
    corners.map(({ place, interval }) => {
      const own = interval?.[end] ?? null;
      const at = own === null ? interval && open : own + (end === "lower" ? -1 : 1) * halfStep(boundary);
      return { x: x(place), y: typeof at === "number" ? y(at) : null };
    });
  return (
    <g>
      {filled && (
        <CurveShape
          type="linear"
          layout="horizontal"
          points={edge("upper", highest)}
          baseLine={edge("lower", lowest)}
          fill={SERIES[series].colour}
          fillOpacity={0.16}
          stroke="none"
        />
      )}
      <CurveShape type="linear" points={edge("lower")} fill="none" {...strokeOf(series)} />
      <CurveShape type="linear" points={edge("upper")} fill="none" {...strokeOf(series)} />
    </g>
  );
}

function stretchInWords({ lower, upper }: Interval, { discrete }: Boundary): string {
  const text = (end: number) => (discrete ? String(end) : formatFigure(end, 4));
  if (lower === null) return upper === null ? "any result" : `up to ${text(upper)}`;
  return upper === null ? `${text(lower)} or more` : `${text(lower)} to ${text(upper)}`;
}

type BarsProps = LegendEntry & { boundary: Extract<Boundary, { arms: 1 }>; x: Scale; top: number };

function Bars({ series, label, boundary, x, top }: BarsProps) {
  const [first, last] = windowOf(boundary, boundary.span);
  const half = halfStep(boundary);
  const bar = (from: number, to: number) => `M${x(from)} ${top}H${x(to)}v${BAR}H${x(from)}Z`;
  const met = boundary.intervals.map(({ lower, upper }) =>
    bar(lower === null ? first : lower - half, upper === null ? last : upper + half),
  );
  return (
    <g>
      <text x={x(first)} y={top - 6}>
        {`${label}: ${boundary.intervals.map((each) => stretchInWords(each, boundary)).join(", or ") || "no result"}`}
      </text>
      <path d={bar(first, last)} fill="var(--surface-sunken)" />
      <path d={met.join("")} fill={SERIES[series].colour} fillOpacity={0.16} {...strokeOf(series)} />
    </g>
  );
}

type PlotProps = Boundaries & { title: string; width: number; height: number };

export function BoundaryPlot({ title, xLabel, yLabel, regions, width, height }: PlotProps) {
  const [{ boundary: own }] = regions;
  const ticksIn = (window: [number, number], count: number) =>
    ticksFor(window, count).filter((tick) => !own.discrete || Number.isInteger(tick));
  const across = windowOf(own, outcomesOf(own));
  const up = own.arms === 2 ? windowOf(own, own.treatmentSpan) : undefined;
  const yTicks = up ? ticksIn(up, 5) : [];
  const left = up ? yAxisWidth(yTicks) : MARGIN;
  const [right, bottom] = [width - MARGIN, height - X_AXIS_HEIGHT];
  const x = scaleLinear(across, [left, right]).clamp(true);
  const y = scaleLinear(up ?? [0, 1], [bottom, MARGIN]).clamp(true);
  const xTicks = ticksIn(across, Math.floor(width / PIXELS_PER_TICK));
  return (
    <svg width={width} height={height} role="img" aria-label={title} {...LABEL_STYLE}>
      {up && <YAxis label={yLabel} ticks={yTicks} middle={(MARGIN + bottom) / 2} {...{ y, left, right }} />}
      <XAxis label={xLabel} ticks={xTicks} y={bottom} {...{ x, left, right }} />
      {regions.map(({ boundary, ...entry }, index) =>
        boundary.arms === 2 ? (
          <Band key={entry.series} {...entry} {...{ boundary, x, y }} filled={index === 0} />
        ) : (
          <Bars
            key={entry.series}
            {...entry}
            {...{ boundary, x }}
            top={y(1 - (index + 1) / (regions.length + 1)) - BAR / 2}
          />
        ),
      )}
    </svg>
  );
}
