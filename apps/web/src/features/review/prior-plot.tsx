"use client";

import type { Briefing } from "@priorwork/domain/briefing";
import { axisLabel, borrowedScale } from "@priorwork/domain/wording";
import { type Curve, fittedCurve, survivalChart } from "@priorwork/report/charts";
import { CurveChart } from "@/ui/charts/curve-chart";
import { Footnote } from "@/ui/charts/footnote";
import { SurvivalChart } from "@/ui/charts/survival-chart";
import type { Sides } from "./consequences";

type PriorPlotProps = Pick<Briefing, "priors" | "survival" | "display"> & {
  sides: Sides;
  caption: string;
  footnote: string;
};

function ExpectedSurvival({ survival, display, sides, caption, footnote }: PriorPlotProps) {
  const chart = survival && survivalChart({ result: survival.now, display, caption }, survival.studies);
  if (!chart) return null;
  const was = survival.was?.curves?.survival;
  const earlier = was ? fittedCurve("earlierPrior", `Prior, ${sides.was}`, was.x, was.prior, true) : [];
  const later = chart.curves.map((curve) => ({ ...curve, label: `Prior, ${sides.now}` }));
  return (
    <Footnote value={footnote}>
      <SurvivalChart {...chart} curves={[...earlier, ...later]} />
    </Footnote>
  );
}

export function PriorPlot(props: PriorPlotProps) {
  const { priors, display, sides, caption, footnote } = props;
  if (!priors) return <ExpectedSurvival {...props} />;
  const scale = borrowedScale(display);
  const isShared = priors.shared.includes("prior");
  const curve = (series: Curve["series"], label: string, y?: (number | null)[]): Curve[] =>
    y
      ? [{ series, label, filled: series === "prior", y: y.map((height) => height && height / scale.factor) }]
      : [];
  const curves = [
    ...curve("history", "History in full", priors.later.history),
    ...curve("earlierPrior", `Prior, ${sides.was}`, isShared ? undefined : priors.earlier.prior),
    ...curve("prior", `Prior, ${isShared ? "both versions" : sides.now}`, priors.later.prior),
  ];
  if (curves.length === 0) return null;
  return (
    <Footnote value={footnote}>
      <CurveChart
        title={`What is assumed about the ${scale.name}`}
        description={`Higher means more likely, and a narrower curve is a stronger assumption. ${caption}`}
        xAxis={{ label: axisLabel(scale) }}
        yLabel="Density"
        x={priors.x.map((value) => value * scale.factor)}
        curves={curves}
      />
    </Footnote>
  );
}
