import {
  type ArmName,
  causeInWords,
  CHOICE_WORDING,
  type Figures,
  type Step,
  type TimeUnit,
} from "@priorwork/data/steps";
import { type Derivation, sharpRateChanges } from "@priorwork/domain/harmonization";
import { formatFigure, sum } from "@priorwork/stats/schema";

export type Arms = Record<ArmName, Figures>;

export const formatCount = (count: number) => count.toLocaleString("en");

/** A box of the diagram, with what happened on the way into it. */
export type Stage = {
  title: string;
  rows: number;
  figures: Figures | null;
  removed: string[];
  assumed: string[];
  isSharp: boolean;
};

const total = (parts: number | number[]) => sum([parts].flat());

/** The one number that stands for an outcome: a mean, a risk, or events per unit of time. */
export function levelOf(figures: Figures | null): number | null {
  if (!figures) return null;
  if ("mean" in figures) return figures.mean;
  const level = total(figures.events) / total("n" in figures ? figures.n : figures.exposure);
  return Number.isFinite(level) ? level : null;
}

/** The unit of time that the flow's exposures are in, where a step states it. */
export function exposureUnitOf(steps: Step[]): TimeUnit | undefined {
  for (const step of steps) {
    if (step.step === "survival") return step.to ?? step.unit;
    if (step.step === "count" || step.step === "intervals") return step.unit;
  }
  return undefined;
}

export function outcomeInWords(figures: Figures | null, unit?: TimeUnit | null): string {
  if (!figures) return "";
  const level = formatFigure(levelOf(figures));
  if ("mean" in figures) return `Mean ${level}, SD ${formatFigure(figures.sd)}`;
  const events = formatCount(total(figures.events));
  if ("n" in figures) return `Event rate ${level} (${events}/${formatCount(figures.n)})`;
  const per = unit ? `person-${unit.slice(0, -1)}` : "unit of time";
  return `Events per ${per} ${level} (${events} in ${formatFigure(total(figures.exposure), 4)})`;
}

/** `titles` name the steps. `rowCount` is needed only while there is none. */
export function stagesOf(flow: Derivation["flow"], titles: string[], rowCount = 0): Stage[] {
  const sharp = new Set(sharpRateChanges(flow).map(({ step }) => step));
  const start = {
    title: "In the file",
    rows: flow[0]?.before ?? rowCount,
    figures: flow[0]?.outcomeBefore ?? null,
  };
  const later = flow.map(({ after, outcomeAfter, removed, assumed }, index) => ({
    title: `${index + 1}. ${titles[index] ?? ""}`,
    rows: after,
    figures: outcomeAfter,
    removed: removed.map(({ cause, count }) => `${causeInWords(cause)}: ${formatCount(count)}`),
    assumed: assumed.map(
      ({ cause, choice, count }) =>
        `${causeInWords(cause)}: ${CHOICE_WORDING[choice](formatCount(count)).toLowerCase()}`,
    ),
    isSharp: sharp.has(index),
  }));
  return [{ ...start, removed: [], assumed: [], isSharp: false }, ...later];
}
