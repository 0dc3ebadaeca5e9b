"use client";

import { formatFigure, isLifeTable, type Arm } from "@priorwork/stats/schema";
import { kaplanMeier, riskTimesUpTo } from "@priorwork/stats/survival";
import { SurvivalChart } from "@/ui/charts/survival-chart";

const SERIES = {
  history: "observedHistory",
  control: "observedControl",
  treatment: "observedTreatment",
} as const;

export type NamedArm = { label: string; role: keyof typeof SERIES; arm: Arm | null | undefined };

/** More curves than this are too many to describe one by one. */
const MOST_DESCRIBED = 3;
const MOST_STEPS = 500;

type ObservedProps = { title?: string; unit: string; arms: NamedArm[] };

/** The Kaplan–Meier curves of those arms that have life tables. With none, nothing. */
export function ObservedSurvival({ title = "Kaplan–Meier curve", unit, arms }: ObservedProps) {
  const tables = arms.flatMap(({ arm, ...about }) => (arm && isLifeTable(arm) ? { ...about, arm } : []));
  if (tables.length === 0) return null;
  const riskTimes = riskTimesUpTo(Math.max(...tables.map(({ arm }) => arm.times.at(-1) ?? 0)));
  const observed = tables.map(({ label, role, arm }) => ({
    ...kaplanMeier(arm, { riskTimes, steps: MOST_STEPS }),
    label,
    series: SERIES[role],
  }));
  const medians = observed.map(({ label, medianTime: { median } }) => {
    const value = median === null ? "not reached" : `${formatFigure(median)} ${unit}`;
    return observed.length > 1 ? `${label} ${value}` : value;
  });
  const median = medians.length <= MOST_DESCRIBED ? `Median: ${medians.join(", ")}. ` : "";
  return (
    <SurvivalChart
      title={title}
      description={`${median}Ticks mark censoring.`}
      timeLabel={`Time (${unit})`}
      observed={observed}
      riskTimes={riskTimes}
      curves={[]}
      cuts={[]}
    />
  );
}
