import type { Curves } from "../result";
import type { Design } from "./design";
import type { Draws } from "./estimates";
import { effectsOf, type Reader } from "./inference";

const POINTS = 100;
const TAIL = 0.002;

/** Evenly spaced over nearly all of these samples. */
function axisOver(samples: (Draws | undefined)[]): number[] {
  const ends = samples.flatMap((sample) =>
    sample ? [sample.quantile(TAIL), sample.quantile(1 - TAIL)] : [],
  );
  const [from, to] = [Math.min(...ends), Math.max(...ends)];
  return Array.from({ length: POINTS }, (_, index) => from + ((to - from) * index) / (POINTS - 1));
}

/** The target's density and the standardized arms', smoothed from the draws. A ratio's is that of its logarithm. */
export function curvesOf(design: Design, reader: Reader, alone: Reader | undefined): Curves {
  const { of, isRatio } = effectsOf(design)[design.analysis.regression.target];
  const [effect, effectAlone] = [reader.draws(of), alone?.draws(of)];
  const arm = (from: Reader, index: number) => from.draws(({ arms }) => design.origin + arms[index]!);
  const [control, treatment, controlAlone] = [arm(reader, 0), arm(reader, 1), alone && arm(alone, 0)];
  const [effects, responses] = [
    axisOver([effect, effectAlone]),
    axisOver([control, treatment, controlAlone]),
  ];
  return {
    effect: {
      x: isRatio ? effects.map(Math.exp) : effects,
      logScale: isRatio,
      posterior: effect.density(effects),
      noBorrowing: effectAlone?.density(effects),
    },
    parameter: {
      x: responses,
      posterior: control.density(responses),
      noBorrowing: controlAlone?.density(responses),
      treatment: treatment.density(responses),
    },
  };
}
