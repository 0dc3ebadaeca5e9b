"use client";

import { type DesignView, SINGLE_LOOK } from "@priorwork/domain/design";
import {
  BoundaryPlot,
  boundaryChart,
  boundaryTable,
  estimationCharts,
  operatingCharts,
} from "@priorwork/report/charts";
import type { ReactNode } from "react";
import { ChartFrame } from "@/ui/charts/chart-frame";
import chartStyles from "@/ui/charts/charts.module.css";
import { CurveChart } from "@/ui/charts/curve-chart";
import { Footnote } from "@/ui/charts/footnote";
import { useSize } from "@/ui/charts/use-size";
import styles from "./design.module.css";

/** `caption` says whose design it is, and goes into every download. */
export const Captioned = ({ caption, children }: { caption: string; children: ReactNode }) => (
  <Footnote value={`${caption} ${SINGLE_LOOK}`}>{children}</Footnote>
);

const Grid = ({ of }: { of: ReturnType<typeof operatingCharts> }) => (
  <div className={styles.charts}>
    {of.map((chart) => (
      <CurveChart key={chart.title} {...chart} />
    ))}
  </div>
);

export const OperatingCharts = ({ view }: { view: DesignView }) => <Grid of={operatingCharts(view)} />;

export const EstimationCharts = ({ view }: { view: DesignView }) => <Grid of={estimationCharts(view)} />;

export function BoundaryChart({ view }: { view: DesignView }) {
  const [ref, size] = useSize();
  const chart = boundaryChart(view);
  if (!chart) return null;
  return (
    <ChartFrame
      title={chart.title}
      description={chart.description}
      legend={chart.regions.toReversed()}
      table={() => boundaryTable(chart)}
    >
      <div ref={ref} className={chartStyles.plot}>
        {size && <BoundaryPlot {...chart} {...size} />}
      </div>
    </ChartFrame>
  );
}
