// Puts what a method says of each interval's hazard on the clinical scale.
import type { BorrowingReport, Figure, SurvivalResult } from "@priorwork/stats/schema";
import { sum } from "@priorwork/stats/schema";
import { formatValue } from "./figures";
import { armScale, type Display } from "./scales";

type Range = { lower: number; upper: number };

/** Survival at the landmark, at the hazard that `hazardOf` reads from each interval's report. */
export function survivalAt(
  { model, borrowing }: SurvivalResult,
  hazardOf: (report: BorrowingReport) => Figure | undefined,
) {
  const [landmark = 0] = model.landmarks;
  const hazards = (borrowing.intervals ?? []).map((report, index) => {
    const length = Math.min(model.cuts[index] ?? Infinity, landmark) - (model.cuts[index - 1] ?? 0);
    return length > 0 ? length * (hazardOf(report) ?? NaN) : 0;
  });
  const survival = Math.exp(-sum(hazards));
  return hazards.length > 0 && survival > 0 ? survival : undefined;
}

/** A range of hazard ratios on the clinical scale. */
export function asSurvival(
  centre: number | undefined,
  { lower, upper }: Range,
  result: SurvivalResult,
  display: Display,
) {
  if (centre === undefined) return "";
  const scale = armScale(display, result.model);
  const at = (ratio: number) => formatValue(centre ** ratio, scale, centre);
  return ` For scale, a ${scale.name} of ${formatValue(centre, scale)} would become ${at(lower)} at the lower rate throughout, and ${at(upper)} at the higher.`;
}

/** "12%", or "12% to 40%, by interval". */
export function acrossIntervals(
  values: number[],
  format: (value: number) => string,
  varying = "by interval",
): string {
  const [least, most] = [format(Math.min(...values)), format(Math.max(...values))];
  return least === most ? least : `${least} to ${most}, ${varying}`;
}
