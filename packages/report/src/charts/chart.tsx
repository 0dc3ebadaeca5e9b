import type { ReactElement } from "react";
import { type Boundaries, BoundaryPlot } from "./boundary-plot";
import { CurvePlot, type Curves } from "./curve-plot";
import { type Flow, FlowDiagram } from "./flow-diagram";
import { IntervalRows, type Intervals } from "./interval-rows";
import { Legend, LEGEND_ROW, legendRows } from "./legend";
import { type MetaAnalysis, metaForest } from "./meta-forest";
import { RowDrawing } from "./row-drawing";
import { scenarioForest, type Scenarios } from "./scenario-forest";
import { sourceForest, type Sources } from "./source-forest";
import { type Survival, SurvivalPlot } from "./survival-plot";
import { type Tipping, TippingPlot } from "./tipping-plot";
import { type Balance, balanceRows } from "./weighting-charts";

/** A chart of the screens, by name, with its data. */
export type Chart =
  | ({ kind: "curves" } & Curves)
  | ({ kind: "boundary" } & Boundaries)
  | ({ kind: "intervals" } & Intervals)
  | ({ kind: "sources" } & Sources)
  | ({ kind: "metaAnalysis" } & MetaAnalysis)
  | ({ kind: "scenarios" } & Scenarios)
  | ({ kind: "survival" } & Survival)
  | ({ kind: "tipping" } & Tipping)
  | ({ kind: "balance" } & Balance)
  | ({ kind: "flow" } & Flow);

type Size = { width: number; height: number };
type Naming = { id: string; title: string };

/** Across a page, this makes the labels about 8 points. */
const SIZE = { width: 640, height: 250 };

// Called, not mounted, so that each tells its size. No chart may use a hook of its own.
function plotOf(chart: Chart, naming: Naming): ReactElement<Size> {
  const frame = { ...naming, ...SIZE };
  switch (chart.kind) {
    case "curves":
      return CurvePlot({ ...chart, ...frame });
    case "boundary":
      return BoundaryPlot({ ...chart, ...frame });
    case "intervals":
      return IntervalRows({ ...chart, ...frame });
    case "sources":
      return RowDrawing({ ...sourceForest(chart), ...frame });
    case "metaAnalysis":
      return RowDrawing({ ...metaForest(chart), ...frame });
    case "scenarios":
      return RowDrawing({ ...scenarioForest(chart), ...frame });
    case "survival":
      return SurvivalPlot({ ...chart, ...frame, height: 290 });
    case "tipping":
      return TippingPlot({ ...chart, ...frame });
    case "balance":
      return RowDrawing({ ...balanceRows(chart), ...frame });
    case "flow":
      return FlowDiagram({ ...chart, ...frame });
  }
}

/** A chart with its legend, for an SVG element of the size that is returned. */
export function drawChart(
  chart: Chart,
  naming: Naming = { id: "plot", title: "" },
): Size & { drawing: ReactElement } {
  const plot = plotOf(chart, naming);
  const { width, height } = plot.props;
  const rows = legendRows("curves" in chart ? chart.curves : "regions" in chart ? chart.regions : [], width);
  const drawing = (
    <>
      {plot}
      <Legend rows={rows} width={width} top={height} />
    </>
  );
  return { drawing, width, height: height + LEGEND_ROW * rows.length + 2 };
}
