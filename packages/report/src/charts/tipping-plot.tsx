import {
  formatStatedPercent,
  stretchesOf,
  type SweepContext,
  sweepScale,
  tipsInWords,
} from "@priorwork/domain/wording";
import { type Criterion, formatFigure, type TippingCurve } from "@priorwork/stats/schema";
import { scaleLinear, scaleLog } from "d3-scale";
import { LABEL_STYLE, ticksFor } from "./axis";
import { aroundLabels, clearOfLines } from "./label-places";
import { LabelRow } from "./label-row";
import { strokeOf } from "./series";
import { X_AXIS_HEIGHT, XAxis } from "./x-axis";
import { YAxis, yAxisWidth } from "./y-axis";
import { HALO, NOT_MET, OVER_LINES } from "./marks";

export type Tipping = { curve: TippingCurve; rule: Criterion[]; context: SweepContext };

const TOP = 34;
/** Room for a bound beside its line. */
const RIGHT = 62;
/** A stretch narrower than this has no room for its name. */
const NAMED_STRETCH = 78;

/** Where the curves of several criteria are farthest apart, and so can be told apart by a number. */
function widestStep({ values, probabilities }: TippingCurve): number {
  const gaps = values.map((_, step) => {
    const heights = probabilities.map((row) => row[step] ?? 0);
    return Math.max(...heights) - Math.min(...heights);
  });
  return gaps.indexOf(Math.max(...gaps));
}

export function TippingPlot({
  curve,
  rule,
  context,
  width,
  height,
}: Tipping & { width: number; height: number }) {
  const { shown, label } = sweepScale(curve.vary, context);
  const percents = [...curve.probabilities.flat(), ...rule.map(({ probability }) => probability)].map(
    (probability) => 100 * probability,
  );
  const [low, high] = [Math.min(...percents), Math.max(...percents)];
  const room = Math.max(0.15 * (high - low), 0.05);
  const yDomain: [number, number] = [Math.max(low - 1.5 * room, 0), Math.min(high + room, 100)];
  const yTicks = ticksFor(yDomain, 4);
  const [left, right, bottom] = [yAxisWidth(yTicks), width - RIGHT, height - X_AXIS_HEIGHT];
  const domain: [number, number] = [shown(curve.from), shown(curve.to)];
  const x = (curve.logScale ? scaleLog : scaleLinear)(domain, [left, right]);
  const y = scaleLinear(yDomain, [bottom, TOP]);
  const at = (value: number) => x(shown(value));
  const plan = curve.value === undefined ? [] : [{ at: at(curve.value), label: "Plan" }];
  const tips = curve.tips.map(({ value }) => ({ at: at(value), label: formatFigure(shown(value)) }));
  const stretchNames = stretchesOf(curve)
    .map(({ from, to, met }) => ({ from: at(from), to: at(to), label: met ? "Rule met" : "Rule not met" }))
    .filter(({ from, to }) => to - from > NAMED_STRETCH)
    .map(({ label, ...span }) => ({
      label,
      y: bottom - 6,
      at: clearOfLines(
        label,
        span,
        plan.map((line) => line.at),
      ),
    }));
  const across = { from: 0, to: width };
  const named = widestStep(curve);
  const numbered = (index: number) => (rule.length > 1 ? `${index + 1}: ` : "");

  return (
    <svg width={width} height={height} role="img" aria-label={tipsInWords(curve, context)} {...LABEL_STYLE}>
      {stretchesOf(curve).map(({ from, to, met }) => (
        <g key={from}>
          {!met && <path d={`M${at(from)} ${TOP}H${at(to)}V${bottom}H${at(from)}Z`} fill={NOT_MET} />}
        </g>
      ))}
      <YAxis
        label="Posterior probability (%)"
        ticks={yTicks}
        middle={(TOP + bottom) / 2}
        {...{ y, left, right }}
      />
      <XAxis
        ticks={ticksFor(domain, Math.floor(width / 80), curve.logScale)}
        y={bottom}
        {...{ label, x, left, right }}
      />
      {plan.flatMap((line) =>
        aroundLabels(line.at, { from: 14, to: bottom }, stretchNames).map(({ from, to }) => (
          <line key={from} x1={line.at} x2={line.at} y1={from} y2={to} stroke="var(--chart-axis)" />
        )),
      )}
      <LabelRow labels={plan} y={10} {...across} />
      {rule.map(({ probability }, index) => {
        const heights = curve.probabilities[index] ?? [];
        const bound = y(100 * probability);
        const points = curve.values.map((value, step) => `${at(value)},${y(100 * (heights[step] ?? 0))}`);
        return (
          <g key={index}>
            <line x1={left} x2={right} y1={bound} y2={bound} stroke="var(--text)" strokeDasharray="4 3" />
            <polyline points={points.join(" ")} fill="none" {...strokeOf("posterior")} />
            {rule.length === 1 && (
              <text x={right + 6} y={bound - 10}>
                Bound
              </text>
            )}
            <text x={right + 6} y={bound} dy="0.35em" fill="var(--text)">
              {numbered(index)}
              {formatStatedPercent(probability)}
            </text>
            {rule.length > 1 && (
              <text
                x={at(curve.values[named] ?? curve.from)}
                y={y(100 * (heights[named] ?? 0))}
                dy="0.35em"
                textAnchor="middle"
                {...OVER_LINES}
                strokeWidth={7}
                fill="var(--chart-posterior)"
                fontWeight={600}
              >
                {index + 1}
              </text>
            )}
            {curve.crossings[index]?.map((value) => (
              <circle key={value} cx={at(value)} cy={bound} r={4.5} {...HALO} />
            ))}
          </g>
        );
      })}
      {tips.map((tip) => (
        <line
          key={tip.at}
          x1={tip.at}
          x2={tip.at}
          y1={TOP - 4}
          y2={bottom}
          stroke="var(--warning)"
          strokeDasharray="2 2"
        />
      ))}
      <g fill="var(--warning)" fontWeight={600}>
        <LabelRow labels={tips} y={TOP - 8} {...across} />
      </g>
      <LabelRow labels={stretchNames} y={bottom - 6} {...across} />
    </svg>
  );
}
