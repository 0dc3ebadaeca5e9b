import { termName, weightingFindings } from "@priorwork/domain/wording";
import { balanceChart, balanceRows, CurvePlot, OVERLAP_GROUPS, overlapChart } from "@priorwork/report/charts";
import type { WeightingSummary } from "@priorwork/stats/schema";
import { useId } from "react";
import { ChartFrame } from "@/ui/charts/chart-frame";
import chartStyles from "@/ui/charts/charts.module.css";
import { useSize } from "@/ui/charts/use-size";
import { Findings } from "../editor/results/details";
import styles from "../editor/results/results.module.css";
import { RowPlot } from "../evidence/row-plot";

type WeightingProps = { weighting: WeightingSummary; caption?: string };

function OverlapPlot({ weighting, caption }: WeightingProps) {
  const id = useId();
  const [ref, size] = useSize();
  const chart = overlapChart(weighting, caption);
  const { overlap } = weighting;
  const table = () => ({
    columns: ["Score from", "To", ...OVERLAP_GROUPS.map(({ label }) => `${label} (%)`)],
    rows: overlap.current.map((_, bin) => [
      ...overlap.edges.slice(bin, bin + 2),
      ...OVERLAP_GROUPS.map(({ group }) => 100 * overlap[group][bin]!),
    ]),
  });
  return (
    <ChartFrame title={chart.title} description={chart.description} legend={chart.curves} table={table}>
      <div ref={ref} className={chartStyles.plot}>
        {size && <CurvePlot id={id} {...chart} {...size} />}
      </div>
    </ChartFrame>
  );
}

function BalancePlot({ weighting, caption }: WeightingProps) {
  const chart = balanceChart(weighting, caption);
  const table = () => ({
    columns: ["Characteristic", "Current", "History", "Weighted", "Difference before", "Difference after"],
    rows: chart.balance.map((line) => [
      termName(line),
      line.current,
      line.historical,
      line.weighted,
      line.before,
      line.after,
    ]),
  });
  return (
    <ChartFrame title={chart.title} description={chart.description} table={table}>
      <RowPlot title={chart.title} {...balanceRows(chart)} />
    </ChartFrame>
  );
}

export const WeightingPanels = (props: WeightingProps) => (
  <>
    <BalancePlot {...props} />
    <div className={styles.pair}>
      <OverlapPlot {...props} />
      <Findings title="The weights" findings={weightingFindings(props.weighting)} />
    </div>
  </>
);
