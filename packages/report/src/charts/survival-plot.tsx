import { scaleLinear } from "d3-scale";
import { formatTick, LABEL_STYLE } from "./axis";
import { OVER_LINES } from "./marks";
import { elide } from "./row-drawing";
import { type LegendEntry, SERIES, strokeOf } from "./series";
import { type Observed, type RiskRow, riskRows, type Scale, stepPaths } from "./survival-steps";
import { X_AXIS_HEIGHT, XAxis } from "./x-axis";
import { YAxis, yAxisWidth } from "./y-axis";

/** A model's survival at each `x`, as a proportion. With `lower` and `upper` it has a band. */
export type Fitted = LegendEntry & { x: number[]; median: number[]; lower?: number[]; upper?: number[] };

export type Survival = {
  timeLabel: string;
  /** They are named beside their numbers at risk, and so need no legend. */
  observed: Observed[];
  /** The times on the axis, at which each of those has its `numbersAtRisk`. */
  riskTimes: number[];
  /** Later curves are drawn over earlier ones. */
  curves: Fitted[];
  cuts: number[];
  landmark?: number;
};

export const SURVIVAL_LABEL = "Survival (% without the event)";

const [TOP, RIGHT, RISK_ROW, SWATCH, LETTER] = [20, 18, 17, 24, 6.4];
const PERCENTS = [0, 25, 50, 75, 100];
/** Half the width of a number at risk, which is centred on its time. */
const NUMBER_REACH = 22;

/** What the numbers at risk add under the axis. */
export const riskTableHeight = (observed: Observed[]): number =>
  observed.length > 0 ? RISK_ROW * riskRows(observed).length + 6 : 0;

const lineOf = ({ series, dashes }: RiskRow) => ({ ...strokeOf(series), strokeDasharray: dashes });

type RiskTableProps = {
  rows: RiskRow[];
  ticks: number[];
  riskTimes: number[];
  x: Scale;
  top: number;
  letters: number;
};

function RiskTable({ rows, ticks, riskTimes, x, top, letters }: RiskTableProps) {
  return (
    <g transform={`translate(0 ${top})`} dominantBaseline="central">
      <text y={-RISK_ROW / 2} fontWeight={600}>
        Number at risk
      </text>
      {rows.map((row, index) => (
        <g key={index} transform={`translate(0 ${RISK_ROW * (index + 0.6)})`}>
          <title>{row.label}</title>
          <line x2={SWATCH - 6} {...lineOf(row)} />
          <text x={SWATCH}>{elide(row.label, letters)}</text>
          {ticks.map((tick) => (
            <text key={tick} x={x(tick)} textAnchor="middle" fill="var(--text)">
              {row.curves.reduce(
                (sum, curve) => sum + (curve.numbersAtRisk[riskTimes.indexOf(tick)] ?? 0),
                0,
              )}
            </text>
          ))}
        </g>
      ))}
    </g>
  );
}

/** The cuts that have room for their figure, which the landmark's label takes first. */
function labelledCuts(cuts: number[], x: Scale, landmark?: { at: number; reach: number }): number[] {
  const taken = landmark ? [landmark] : [];
  return cuts.filter((cut) => {
    const own = { at: x(cut), reach: (LETTER * cutLabel(cut).length) / 2 + 3 };
    const isClear = taken.every(({ at, reach }) => Math.abs(at - own.at) > reach + own.reach);
    if (isClear) taken.push(own);
    return isClear;
  });
}

const cutLabel = (cut: number) => formatTick(Number(cut.toPrecision(3)));

/** `height` is that of the plot and its axis. The numbers at risk come below it. */
type PlotProps = Survival & { title: string; width: number; height: number };

export function SurvivalPlot(props: PlotProps) {
  const { title, timeLabel, observed, riskTimes, curves, landmark, width, height } = props;
  const rows = riskRows(observed);
  const end =
    Math.max(...curves.map(({ x }) => x.at(-1) ?? 0), ...observed.map(({ time }) => time.at(-1) ?? 0)) || 1;
  const longest = Math.max(0, ...rows.map(({ label }) => label.length));
  const letters = Math.min(longest, Math.max(14, Math.floor((0.18 * width) / LETTER)));
  const axis = yAxisWidth(PERCENTS);
  const left = Math.max(axis, rows.length > 0 ? SWATCH + LETTER * letters + NUMBER_REACH : 0);
  const [right, bottom] = [width - RIGHT, height - X_AXIS_HEIGHT];
  const x = scaleLinear([0, end], [left, right]);
  const y = scaleLinear([0, 1], [bottom, TOP]);
  const every = Math.ceil((2 * NUMBER_REACH) / (x(riskTimes[1] ?? end) - left));
  const ticks = riskTimes.filter((_, index) => index % every === 0);
  const points = (times: number[], heights: number[]) =>
    times.map((time, index) => `${x(time).toFixed(1)},${y(heights[index] ?? 0).toFixed(1)}`);
  const cuts = props.cuts.filter((cut) => cut < end);
  const mark = landmark === undefined ? undefined : { at: Math.min(x(landmark), width - 30), reach: 30 };

  return (
    <svg
      width={width}
      height={height + riskTableHeight(observed)}
      role="img"
      aria-label={title}
      {...LABEL_STYLE}
    >
      <g transform={`translate(${left - axis})`}>
        <YAxis
          label={SURVIVAL_LABEL}
          ticks={PERCENTS}
          y={(percent) => y(percent / 100)}
          left={axis}
          right={right - left + axis}
          middle={(TOP + bottom) / 2}
        />
      </g>
      <XAxis label={timeLabel} y={bottom} {...{ ticks, x, left, right }} />
      {cuts.map((cut) => (
        <line
          key={cut}
          x1={x(cut)}
          x2={x(cut)}
          y1={TOP}
          y2={bottom}
          stroke="var(--chart-axis)"
          strokeDasharray="1 3"
        />
      ))}
      {labelledCuts(cuts, x, mark).map((cut) => (
        <text key={cut} x={x(cut)} y={TOP - 7} textAnchor="middle" fill="var(--text-faint)">
          {cutLabel(cut)}
        </text>
      ))}
      {mark && landmark !== undefined && (
        <>
          <line x1={x(landmark)} x2={x(landmark)} y1={TOP - 3} y2={bottom} stroke="var(--chart-axis)" />
          <text x={mark.at} y={TOP - 7} textAnchor="middle" {...OVER_LINES}>
            Landmark
          </text>
        </>
      )}
      {curves.map(
        ({ series, label, x: times, lower, upper }) =>
          lower &&
          upper && (
            <polygon
              key={label}
              points={[...points(times, upper), ...points(times, lower).reverse()].join(" ")}
              fill={SERIES[series].colour}
              fillOpacity={0.12}
            />
          ),
      )}
      {rows.map((row, index) =>
        row.curves.map((curve, each) => {
          const paths = stepPaths(curve, x, y);
          return (
            <g key={`${index} ${each}`} fill="none">
              <path d={paths.steps} {...lineOf(row)} />
              {paths.ticks && <path d={paths.ticks} stroke={SERIES[row.series].colour} strokeWidth={0.8} />}
            </g>
          );
        }),
      )}
      {curves.map(({ series, label, x: times, median }) => (
        <polyline key={label} points={points(times, median).join(" ")} fill="none" {...strokeOf(series)} />
      ))}
      {rows.length > 0 && <RiskTable top={height + 2} {...{ rows, ticks, riskTimes, x, letters }} />}
    </svg>
  );
}
