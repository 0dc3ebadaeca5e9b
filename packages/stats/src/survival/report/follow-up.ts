import { formatFigure } from "../../format";
import { sum } from "../../numerics/special";
import type { Remarks } from "../../report/remarks";
import type { Analysis, LifeTable } from "../../schema/types";
import { kaplanMeier, PLOTTED_STEPS, riskTimesUpTo } from "../kaplan-meier";
import { byInterval, lifeTablesOf } from "../schema";
import type { Observed, SurvivalInference } from "../types";

/** The longest follow-up in the data that are used. Figures by interval do not say when theirs ended. */
export function longestFollowUp(analysis: Analysis): number | undefined {
  const { historical, current } = lifeTablesOf(analysis);
  const tables = [...historical, current?.control, current?.treatment].filter((table) => table !== undefined);
  if (tables.length === 0 || tables.includes(null)) return undefined;
  return Math.max(...tables.map((table) => table?.times.at(-1) ?? 0));
}

/** The last cut; with none, the median time at the data's one rate, within their follow-up. */
function defaultLandmark(analysis: Analysis): number {
  const { historical, current = {} } = byInterval(analysis);
  const total = (field: "events" | "exposure") =>
    sum([...historical, current.control, current.treatment].flatMap((arm) => arm?.[field] ?? []));
  const [events, exposure] = [total("events"), total("exposure")];
  const median = (Math.LN2 * exposure) / Math.max(events, 1) || 1;
  return (
    analysis.cuts?.at(-1) ?? Math.min(Number(median.toPrecision(2)), longestFollowUp(analysis) ?? Infinity)
  );
}

export const landmarksOf = (analysis: Analysis): number[] =>
  analysis.landmarks?.length ? analysis.landmarks : [defaultLandmark(analysis)];

/** The last hazard goes on for ever, which the data cannot vouch for. */
export function checkFollowUp(
  longest: number,
  landmarks: number[],
  { control, treatment }: SurvivalInference,
  remarks: Remarks,
): void {
  const isBeyond = (time?: number | null) => (time ?? 0) > longest;
  const beyond = [
    ...landmarks.filter(isBeyond).map((time) => `survival at ${time}`),
    ...(isBeyond(control?.medianTime.median) ? ["the control's median time"] : []),
    ...(isBeyond(treatment?.medianTime.median) ? ["the treatment's median time"] : []),
  ];
  if (beyond.length === 0) return;
  remarks.warn(
    "beyondFollowUp",
    `Nobody was followed past time ${formatFigure(longest)}, so these assume that the last interval's hazard goes ` +
      `on unchanged: ${beyond.join(", ")}. The hazard ratio does not.`,
  );
}

export function observedCurves(analysis: Analysis, end: number): Observed {
  const { historical, current } = lifeTablesOf(analysis);
  const riskTimes = riskTimesUpTo(end);
  const options = { level: analysis.level, riskTimes, steps: PLOTTED_STEPS };
  const curveOf = (table?: LifeTable | null) => (table ? kaplanMeier(table, options) : undefined);
  return {
    riskTimes,
    historical: historical.map((table) => curveOf(table) ?? null),
    control: curveOf(current?.control),
    treatment: curveOf(current?.treatment),
  };
}
