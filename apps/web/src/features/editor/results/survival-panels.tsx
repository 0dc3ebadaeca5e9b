import {
  CONSTANT_HAZARD,
  intervalGrid,
  proportionalityInWords,
  survivalGrid,
} from "@priorwork/domain/wording";
import { proportionalityChart, survivalChart } from "@priorwork/report/charts";
import { isSurvival } from "@priorwork/stats/schema";
import { IntervalPlot } from "@/ui/charts/interval-plot";
import { SurvivalChart } from "@/ui/charts/survival-chart";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { GridPanel } from "./grid-panel";
import type { View } from "./plots";

export function SurvivalCurves({ studies, ...view }: View & { studies: string[] }) {
  const chart = survivalChart(view, studies);
  const { result } = view;
  const isConstant = isSurvival(result) && result.intervals.current && result.model.cuts.length === 0;
  return (
    <>
      {isConstant && <Notice tone="warning">{CONSTANT_HAZARD}</Notice>}
      {chart && <SurvivalChart {...chart} />}
    </>
  );
}

export function SurvivalFigures({ result, display, caption }: View) {
  const grid = isSurvival(result) && survivalGrid(result, display);
  return grid && <GridPanel {...grid} caption={caption} />;
}

export const IntervalFigures = ({ result, display, caption }: View) =>
  isSurvival(result) && <GridPanel {...intervalGrid(result, display)} caption={caption} />;

export function Proportionality(view: View) {
  const chart = proportionalityChart(view);
  if (chart) return <IntervalPlot {...chart} centreLabel="Estimate" />;
  const finding = isSurvival(view.result) && proportionalityInWords(view.result);
  return (
    finding && (
      <Panel title="Check of proportional hazards">
        <Muted>{finding}</Muted>
      </Panel>
    )
  );
}
