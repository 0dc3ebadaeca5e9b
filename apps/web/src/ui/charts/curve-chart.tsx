"use client";

import { CurvePlot, type Curves } from "@priorwork/report/charts";
import { useId } from "react";
import { ChartFrame } from "./chart-frame";
import styles from "./charts.module.css";
import { useSize } from "./use-size";

type CurveChartProps = Curves & { title: string; description?: string };

/** Curves over one shared axis. */
export function CurveChart(props: CurveChartProps) {
  const { title, description, xAxis, x, curves } = props;
  const id = useId();
  const [ref, size] = useSize();
  const table = () => ({
    columns: [xAxis.label, ...curves.map(({ label }) => label)],
    rows: x.map((at, index) => [at, ...curves.map(({ y }) => y[index] ?? null)]),
  });
  return (
    <ChartFrame title={title} description={description} legend={curves} table={table}>
      <div ref={ref} className={styles.plot}>
        {size && <CurvePlot id={id} {...props} {...size} />}
      </div>
    </ChartFrame>
  );
}
