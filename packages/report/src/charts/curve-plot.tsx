import { scaleLinear, scaleLog } from "d3-scale";
import { type Axis, LABEL_STYLE, type Marker, ticksFor } from "./axis";
import { CurveShape } from "./curve-shape";
import { aroundLabels, clearOfCurves, clearOfLines, type Placed, reachOf, sideBySide } from "./label-places";
import { LabelRow } from "./label-row";
import { type LegendEntry, SERIES, strokeOf } from "./series";
import { X_AXIS_HEIGHT, XAxis } from "./x-axis";
import { YAxis, yAxisWidth } from "./y-axis";

/** A curve is not drawn where it is `null`. */
export type Curve = LegendEntry & { y: (number | null)[]; filled?: boolean };

export type Curves = {
  xAxis: Axis;
  yLabel: string;
  x: number[];
  /** Later curves are drawn over earlier ones. */
  curves: Curve[];
  /** Whole-number outcomes: each value is a bar. */
  bars?: boolean;
  markers?: Marker[];
  /** Horizontal lines, such as a nominal error rate. The axis reaches them. */
  levels?: Marker[];
  /** Stretches of x to shade. The widest carries the label. */
  shading?: { spans: { from: number; to: number }[]; label: string };
  /** The vertical axis's ends, where the curves are not to choose them. */
  yRange?: [number, number];
};

const MARGIN = 18;
/** From a level to its label's baseline, the nearest first: above, below, and then past a curve that runs beside it. */
const LEVEL_OFFSETS = [-5, 14, -16, 25] as const;
const PIXELS_PER_TICK = 80;
/** A curve that towers over the filled one by more than this runs off the top, so that the rest stay readable. */
const TALLEST = 2.5;

function rangeOf(curves: Curve[], levels: Marker[]): [number, number] {
  const heights = (chosen: Curve[]) => chosen.flatMap(({ y }) => y.map((height) => height ?? 0));
  const all = [0, ...heights(curves), ...levels.map(({ at }) => at)];
  const filled = curves.filter((curve) => curve.filled);
  const top = Math.min(
    Math.max(...all),
    filled.length > 0 ? TALLEST * Math.max(...heights(filled)) : Infinity,
  );
  const floor = Math.min(...all);
  return [1.04 * floor, top > floor ? 1.04 * top : 1];
}

const markerStroke = ({ series }: Marker) => (series ? strokeOf(series) : { stroke: "var(--chart-axis)" });

/** `id` is unique on the page. */
type PlotProps = Curves & { id: string; title: string; width: number; height: number };

export function CurvePlot(props: PlotProps) {
  const {
    id,
    title,
    xAxis,
    yLabel,
    x: values,
    curves,
    bars,
    markers = [],
    levels = [],
    shading,
    width,
    height,
  } = props;
  const domain: [number, number] = [values[0] ?? 0, values.at(-1) ?? 1];
  const [floor, top] = props.yRange ?? rangeOf(curves, levels);
  const xTicks = ticksFor(domain, Math.floor(width / PIXELS_PER_TICK), xAxis.log);
  const yTicks = ticksFor([floor, top], 4);
  const left = yAxisWidth(yTicks);
  const [right, bottom] = [width - MARGIN, height - X_AXIS_HEIGHT];
  const x = (xAxis.log ? scaleLog : scaleLinear)(domain, [left, right]).clamp(true);
  const y = scaleLinear([floor, top], [bottom, MARGIN]);
  const shaded = (shading?.spans ?? [])
    .map(({ from, to }) => ({ from: x(from), to: x(to) }))
    .filter(({ from, to }) => to > from);
  const [widest] = shaded.toSorted((a, b) => b.to - b.from - (a.to - a.from));
  const lines = markers
    .filter(({ at }) => at >= domain[0] && at <= domain[1])
    .map((marker) => ({ ...marker, at: x(marker.at) }));
  const drawn = curves.map((curve) => ({
    ...curve,
    points: values.map((value, index) => ({
      x: x(value),
      y: curve.y[index] === null ? null : Math.max(y(curve.y[index] ?? 0), -height),
    })),
  }));
  const paths = drawn.map(({ points }) => points);

  function shadingLabel(label: string, span: { from: number; to: number }): Placed {
    const wanted = clearOfLines(
      label,
      span,
      lines.map((line) => line.at),
    );
    const [at = wanted] = sideBySide([{ at: wanted, label }], { from: left, to: right });
    const place = clearOfCurves(
      label,
      [
        { x: at, y: MARGIN + 14 },
        { x: at, y: bottom - 6 },
      ],
      paths,
    );
    return { at, label, y: place.y };
  }

  function levelLabel({ at, label }: Marker): Placed {
    const [atRight, atLeft] = [right - reachOf(label), left + reachOf(label)];
    const others = LEVEL_OFFSETS.map((offset) => y(at) + offset)
      .filter((baseline) => baseline > MARGIN && baseline < bottom)
      .flatMap((baseline) => [atRight, atLeft].map((centre) => ({ x: centre, y: baseline })));
    const place = clearOfCurves(label, [{ x: atRight, y: y(at) + LEVEL_OFFSETS[0] }, ...others], paths);
    return { at: place.x, label, y: place.y };
  }

  const levelsShown = levels.filter(({ at }) => at >= floor && at <= top);
  const inPlot = [
    ...levelsShown.map(levelLabel),
    ...(shading && widest ? [shadingLabel(shading.label, widest)] : []),
  ];

  return (
    <svg width={width} height={height} role="img" aria-label={title} {...LABEL_STYLE}>
      <clipPath id={id}>
        <rect y={MARGIN} width={width} height={bottom - MARGIN + 2} />
      </clipPath>
      {widest && (
        <path
          d={shaded.map(({ from, to }) => `M${from} ${MARGIN}H${to}V${bottom}H${from}Z`).join("")}
          fill="var(--surface-sunken)"
        />
      )}
      <YAxis label={yLabel} ticks={yTicks} middle={(MARGIN + bottom) / 2} {...{ y, left, right }} />
      <XAxis
        label={xAxis.label}
        ticks={bars ? xTicks.filter(Number.isInteger) : xTicks}
        y={bottom}
        {...{ x, left, right }}
      />
      <g clipPath={`url(#${id})`}>
        {drawn.map(({ series, label, filled, points }) => {
          const shape = { type: bars ? "step" : "linear", layout: "horizontal", points } as const;
          const fill = { fill: SERIES[series].colour, fillOpacity: bars ? 0.55 : 0.12 };
          return (
            <g key={`${series} ${label}`}>
              {filled && <CurveShape {...shape} baseLine={y(0)} {...fill} />}
              {!bars && <CurveShape {...shape} fill="none" {...strokeOf(series)} />}
            </g>
          );
        })}
      </g>
      {levelsShown.map((level) => (
        <line
          key={level.label}
          x1={left}
          x2={right}
          y1={y(level.at)}
          y2={y(level.at)}
          {...markerStroke(level)}
        />
      ))}
      {lines.flatMap((line) =>
        aroundLabels(line.at, { from: MARGIN, to: bottom }, inPlot).map(({ from, to }) => (
          <line
            key={`${line.label} ${from}`}
            x1={line.at}
            x2={line.at}
            y1={from}
            y2={to}
            {...markerStroke(line)}
          />
        )),
      )}
      <LabelRow labels={lines} y={MARGIN - 6} from={0} to={width} />
      {inPlot.map((placed) => (
        <LabelRow key={placed.label} labels={[placed]} y={placed.y} from={left} to={right} />
      ))}
    </svg>
  );
}
