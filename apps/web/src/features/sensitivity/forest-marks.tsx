import type { ScenarioRow } from "@priorwork/domain/scenarios";
import {
  type Forest,
  LABEL_STYLE,
  ScenarioMarks,
  ticksFor,
  X_AXIS_HEIGHT,
  XAxis,
} from "@priorwork/report/charts";
import { useSize } from "@/ui/charts/use-size";
import styles from "./scenarios.module.css";

/** One row's interval, filling its cell. */
export function Interval({ forest, row }: { forest: Forest; row: ScenarioRow }) {
  const at = (value: number) => `${(100 * forest.share(value)).toFixed(3)}%`;
  return (
    <svg className={styles.interval} aria-hidden>
      <ScenarioMarks {...{ forest, row, at }} heights={[0, "50%", "100%"]} />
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
