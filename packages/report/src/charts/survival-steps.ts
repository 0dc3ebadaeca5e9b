import type { KaplanMeier } from "@priorwork/stats/schema";
import type { LegendEntry } from "./series";

/** One arm's or study's Kaplan–Meier curve. */
export type Observed = LegendEntry &
  Pick<KaplanMeier, "time" | "atRisk" | "events" | "censored" | "survival" | "numbersAtRisk">;

export type Scale = (value: number) => number;

/** Half a pixel, so that a path's length follows the plot's size and not the number of participants. */
const snap = (pixel: number) => Math.round(2 * pixel) / 2;

/** The steps, which stop at the last follow-up, and a tick wherever somebody was censored. */
export function stepPaths({ time, survival, censored }: Observed, x: Scale, y: Scale) {
  const [drops, ticks] = [new Map<number, number>(), new Set<string>()];
  for (const [index, at] of time.entries()) {
    const [across, up] = [snap(x(at)), snap(y(survival[index] ?? 0))];
    drops.set(across, up);
    if (censored[index]) ticks.add(`M${Math.round(across)} ${up - 3}v6`);
  }
  const steps = [...drops].map(([across, up]) => `H${across}V${up}`);
  return { steps: `M${x(0)} ${y(1)}${steps.join("")}`, ticks: [...ticks].join("") };
}

/** More studies than there are dashes are drawn alike, and counted together. */
const STUDY_DASHES = [undefined, "6 2", "2 2", "8 2 2 2"];

export type RiskRow = LegendEntry & { dashes?: string; curves: Observed[] };

export function riskRows(observed: Observed[]): RiskRow[] {
  const studies = observed.filter(({ series }) => series === "observedHistory");
  const rowOf = (curve: Observed) => ({ series: curve.series, label: curve.label, curves: [curve] });
  const history: RiskRow[] =
    studies.length > STUDY_DASHES.length
      ? [{ series: "observedHistory", label: `${studies.length} studies`, curves: studies }]
      : studies.map((study, index) => ({ ...rowOf(study), dashes: STUDY_DASHES[index] }));
  return [...history, ...observed.filter((curve) => !studies.includes(curve)).map(rowOf)];
}
