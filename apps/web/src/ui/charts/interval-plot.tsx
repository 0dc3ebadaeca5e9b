"use client";

import { IntervalRows, type Intervals, intervalsHeight } from "@priorwork/report/charts";
import { ChartFrame } from "./chart-frame";
import styles from "./charts.module.css";
import { useSize } from "./use-size";

type IntervalPlotProps = Intervals & {
  title: string;
  description?: string;
  /** What the point of each interval is, such as "Median". */
  centreLabel: string;
};

/** Points with their intervals, one to a row. Each row is named, so it needs no legend. */
export function IntervalPlot(props: IntervalPlotProps) {
  const { title, description, axis, centreLabel, rows } = props;
  const [ref, size] = useSize();
  const table = () => ({
    columns: [axis.label, centreLabel, "Lower", "Upper"],
    rows: rows.map(({ label, centre, lower, upper }) => [label, centre, lower, upper]),
  });
  return (
    <ChartFrame title={title} description={description} table={table}>
      <div ref={ref} className={styles.intervals} style={{ height: intervalsHeight(rows) }}>
        {size && <IntervalRows {...props} width={size.width} />}
      </div>
    </ChartFrame>
  );
}
