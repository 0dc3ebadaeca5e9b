"use client";

import type { Overlay } from "@priorwork/domain/compare";
import { axisLabel, contrastScale, controlScale, formatStated, type Scale } from "@priorwork/domain/wording";
import { type Curve, fittedCurve, timeLabel } from "@priorwork/report/charts";
import { riskTimesUpTo } from "@priorwork/stats/survival";
import { CurveChart } from "@/ui/charts/curve-chart";
import { SurvivalChart } from "@/ui/charts/survival-chart";
import type { Explanation } from "./types";

const CURVES = {
  noBorrowing: { earlier: "earlierNoBorrowing", label: "No borrowing" },
  prior: { earlier: "earlierPrior", label: "Prior" },
  posterior: { earlier: "earlierPosterior", label: "Posterior" },
} as const;

type Name = keyof typeof CURVES;
type Names = [from: string, to: string];

/** A curve that is the same on both sides is drawn once. */
function curvesOf<Drawn extends Name>(overlay: Overlay<Drawn>, drawn: Drawn[], [from, to]: Names): Curve[] {
  return drawn.flatMap((name): Curve[] => {
    const [earlier, later] = [overlay.earlier[name], overlay.later[name]];
    const { earlier: series, label } = CURVES[name];
    const filled = name === drawn.at(-1);
    if (later && overlay.shared.includes(name))
      return [{ series: name, label: `${label}, both`, y: later, filled }];
    return [
      ...(earlier ? [{ series, label: `${label}, ${from}`, y: earlier }] : []),
      ...(later ? [{ series: name, label: `${label}, ${to}`, y: later, filled }] : []),
    ];
  });
}

const scaled = (x: number[], curves: Curve[], { factor }: Scale) => ({
  x: x.map((value) => value * factor),
  curves: curves.map((curve) => ({ ...curve, y: curve.y.map((height) => height && height / factor) })),
});

type OverlaysProps = Pick<Explanation, "parameter" | "survival" | "effect" | "measure" | "gauge"> & {
  names: Names;
  caption: string;
  bounds: number[];
};

function SurvivalOverlay({ survival, measure, gauge, names, caption }: OverlaysProps) {
  const name = gauge.quantity === "prior" ? "prior" : "posterior";
  const { earlier, label } = CURVES[name];
  const curves = survival.flatMap((end, index) =>
    end
      ? fittedCurve(
          index === 0 ? earlier : name,
          `${label}, ${names[index]}`,
          end.x,
          end.control ?? end.prior,
          true,
        )
      : [],
  );
  if (curves.length === 0) return null;
  return (
    <SurvivalChart
      title={`${label}s of the control arm's survival`}
      description={`Medians with pointwise bands. ${caption}`}
      timeLabel={timeLabel(measure)}
      riskTimes={riskTimesUpTo(Math.max(...curves.flatMap(({ x }) => x)))}
      observed={[]}
      curves={curves}
      cuts={[]}
    />
  );
}

export function Overlays(props: OverlaysProps) {
  const { parameter, effect, measure, gauge, names, caption, bounds } = props;
  const [own, contrast] = [controlScale(measure), contrastScale(measure)];
  const log = measure.contrast !== "difference";
  const markers = [...new Set(bounds)].map((bound) => ({
    at: bound * contrast.factor,
    label: `Rule: ${formatStated(bound, contrast.factor)}`,
  }));
  const isPrior = gauge.quantity === "prior";
  const drawn: Name[] = isPrior
    ? ["prior"]
    : effect
      ? ["prior", "posterior"]
      : ["noBorrowing", "prior", "posterior"];
  const curves = parameter ? curvesOf(parameter, drawn, names) : [];
  return (
    <>
      <SurvivalOverlay {...props} />
      {parameter && curves.length > 0 && (
        <CurveChart
          title={`${isPrior ? "Priors" : "Priors and posteriors"} of the ${own.name}`}
          description={caption}
          xAxis={{ label: axisLabel(own) }}
          yLabel="Density"
          {...scaled(parameter.x, curves, own)}
          markers={measure.endpoint === "effect" ? markers : []}
        />
      )}
      {effect && (
        <CurveChart
          title={`Posteriors of the ${contrast.name}`}
          description={caption}
          xAxis={{ label: axisLabel(log ? { ...contrast, unit: "log scale" } : contrast), log }}
          yLabel={log ? "Density of the logarithm" : "Density"}
          {...scaled(effect.x, curvesOf(effect, ["noBorrowing", "posterior"], names), contrast)}
          markers={markers}
        />
      )}
    </>
  );
}
