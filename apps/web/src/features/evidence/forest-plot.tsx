"use client";

import { formatStatedPercent } from "@priorwork/domain/wording";
import { sourceForest, sourceForestKey, type Sources } from "@priorwork/report/charts";
import { ChartFrame } from "@/ui/charts/chart-frame";
import { RowPlot } from "./row-plot";

const TITLE = "Forest plot of the sources";

export function ForestPlot(sources: Sources) {
  const { rows, axisLabel, level } = sources;
  const percent = formatStatedPercent(level);
  const table = () => ({
    columns: [
      "Source",
      "Standing",
      "Stage",
      "Figures",
      axisLabel,
      `Lower ${percent} bound`,
      `Upper ${percent} bound`,
    ],
    rows: rows.flatMap(({ name, standing, before, after }) =>
      Object.entries({ Before: before, After: after }).flatMap(([label, stage]) => {
        const { estimate = null, lower = null, upper = null } = stage?.interval ?? {};
        return stage ? [[name, standing, label, stage.figures, estimate, lower, upper]] : [];
      }),
    ),
  });
  return (
    <ChartFrame title={TITLE} description={sourceForestKey(sources)} table={table}>
      <RowPlot title={TITLE} {...sourceForest(sources)} />
    </ChartFrame>
  );
}
