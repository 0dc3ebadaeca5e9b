import type { ScenarioRow } from "@priorwork/domain/scenarios";
import { scaleLinear, scaleLog } from "d3-scale";
import { type Axis, LABEL_STYLE, ticksFor } from "@/ui/charts/axis";
import { useSize } from "@/ui/charts/use-size";
import { X_AXIS_HEIGHT, XAxis } from "@/ui/charts/x-axis";
import styles from "./scenarios.module.css";

/** What every row of the forest plot shares. `share` is a value's place, from 0 to 1 of the column's width. */
export type Forest = {
  axis: Axis;
  domain: [number, number];
  share: (value: number) => number;
  thresholds: number[];
  primary?: number;
};

const INSET = 0.06;

export function forestOf(rows: ScenarioRow[], thresholds: number[], axis: Axis): Forest | undefined {
  const ends = rows.flatMap(({ plot }) => (plot ? [plot.lower, plot.centre, plot.upper] : []));
  if (ends.length === 0) return undefined;
  const drawable = [...ends, ...thresholds].filter((value) => !axis.log || value > 0);
  const domain: [number, number] = [Math.min(...drawable), Math.max(...drawable)];
  const share = (axis.log ? scaleLog : scaleLinear)(domain, [INSET, 1 - INSET]).clamp(true);
  return { axis, domain, share, thresholds, primary: rows[0]?.plot?.centre };
}

type IntervalProps = { forest: Forest; plot: ScenarioRow["plot"]; colour: string; hollow: boolean };

/** One row's interval. It fills its cell, so that the vertical lines join up from row to row. */
export function Interval({ forest: { share, thresholds, primary }, plot, colour, hollow }: IntervalProps) {
  const at = (value: number) => `${(100 * share(value)).toFixed(3)}%`;
  return (
    <svg className={styles.interval} aria-hidden>
      {primary !== undefined && (
        <line
          x1={at(primary)}
          x2={at(primary)}
          y2="100%"
          stroke="var(--chart-posterior)"
          strokeOpacity={0.3}
        />
      )}
      {thresholds.map((value) => (
        <line
          key={value}
          x1={at(value)}
          x2={at(value)}
          y2="100%"
          stroke="var(--text)"
          strokeDasharray="4 3"
        />
      ))}
      {plot && (
        <g stroke={colour} strokeWidth={2}>
          <line x1={at(plot.lower)} x2={at(plot.upper)} y1="50%" y2="50%" />
          <circle cx={at(plot.centre)} cy="50%" r={4} fill={hollow ? "var(--surface)" : colour} />
        </g>
      )}
    </svg>
  );
}

export function ForestAxis({ axis, domain, share }: Forest) {
  const [ref, size] = useSize();
  const width = size?.width ?? 0;
  return (
    <div ref={ref} className={styles.axis} style={{ height: X_AXIS_HEIGHT }}>
      {size && (
        <svg width={width} height={X_AXIS_HEIGHT} aria-hidden {...LABEL_STYLE}>
          <XAxis
            label={axis.label}
            ticks={ticksFor(domain, Math.max(2, Math.floor(width / 60)), axis.log)}
            x={(value) => width * share(value)}
            left={0}
            right={width}
            y={0.5}
          />
        </svg>
      )}
    </div>
  );
}
