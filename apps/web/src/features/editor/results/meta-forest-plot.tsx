import { metaAnalysisChart, metaForest } from "@priorwork/report/charts";
import type { Estimate } from "@priorwork/stats/schema";
import { memo } from "react";
import { ChartFrame } from "@/ui/charts/chart-frame";
import { RowPlot } from "../../evidence/row-plot";
import type { View } from "./plots";

const cells = ({ estimate, lower, upper }: Estimate) => [estimate, lower, upper];

export const MetaForestPlot = memo(function MetaForestPlot({
  studies,
  ...view
}: View & { studies: string[] }) {
  const chart = metaAnalysisChart(view, studies);
  if (!chart) return null;
  const table = () => ({
    columns: ["Study", "Estimate", chart.axisLabel, "Lower", "Upper"],
    rows: [
      ...chart.studies.flatMap(({ name, own, shrunken }) => [
        [name, "On its own", ...cells(own)],
        [name, "Given all studies", ...cells(shrunken)],
      ]),
      ...chart.summaries.map(({ name, interval }) => [name, "Given all studies", ...cells(interval)]),
    ],
  });
  return (
    <ChartFrame title={chart.title} description={chart.description} table={table}>
      <RowPlot title={chart.title} {...metaForest(chart)} />
    </ChartFrame>
  );
});
