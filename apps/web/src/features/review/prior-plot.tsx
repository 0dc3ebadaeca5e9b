"use client";

import type { Briefing } from "@priorwork/domain/briefing";
import { axisLabel, borrowedScale } from "@priorwork/domain/wording";
import type { Curve } from "@priorwork/report/charts";
import { CurveChart } from "@/ui/charts/curve-chart";
import { Footnote } from "@/ui/charts/footnote";
import type { Sides } from "./consequences";

type PriorPlotProps = Pick<Briefing, "priors" | "display"> & {
  sides: Sides;
  caption: string;
  footnote: string;
};

export function PriorPlot({ priors, display, sides, caption, footnote }: PriorPlotProps) {
  if (!priors) return null;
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
