"use client";

import { riskTableHeight, type Survival, SURVIVAL_LABEL, SurvivalPlot } from "@priorwork/report/charts";
import { ChartFrame, type ChartTable } from "./chart-frame";
import styles from "./charts.module.css";
import { useSize } from "./use-size";

const PLOT_HEIGHT = 320;

const percent = (share: number | undefined) => (share === undefined ? null : 100 * share);

function tableOf({ timeLabel, observed, curves }: Survival): ChartTable {
  const steps = observed.flatMap(({ label, time, survival, atRisk, events, censored }) =>
    time.map((at, index) => [
      `${label}, Kaplan–Meier`,
      at,
      percent(survival[index]),
      ...(curves.length > 0 ? [null, null] : []),
      ...[atRisk, events, censored].map((counts) => counts[index] ?? null),
    ]),
  );
  const fitted = curves.flatMap(({ label, x, median, lower, upper }) =>
    x.map((at, index) => [
      label,
      at,
      ...[median, lower, upper].map((shares) => percent(shares?.[index])),
      ...(observed.length > 0 ? [null, null, null] : []),
    ]),
  );
  return {
    columns: [
      "Curve",
      timeLabel,
      SURVIVAL_LABEL,
      ...(curves.length > 0 ? ["Lower", "Upper"] : []),
      ...(observed.length > 0 ? ["At risk", "Events", "Censored"] : []),
    ],
    rows: [...fitted, ...steps],
  };
}

/** Kaplan–Meier curves with their numbers at risk, under a model's curves if there are any. */
export function SurvivalChart(props: Survival & { title: string; description?: string }) {
  const { title, description, observed, curves } = props;
  const [ref, size] = useSize();
  return (
    <ChartFrame title={title} description={description} legend={curves} table={() => tableOf(props)}>
      <div ref={ref} className={styles.plot} style={{ height: PLOT_HEIGHT + riskTableHeight(observed) }}>
        {size && <SurvivalPlot {...props} width={size.width} height={PLOT_HEIGHT} />}
      </div>
    </ChartFrame>
  );
}
