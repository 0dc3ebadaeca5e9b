import { contrastTail } from "../contrasts/compare";
import { gapOf } from "../contrasts/contrast";
import { bulkOf, type Distribution, quantile } from "../distributions/distribution";
import { valueOf } from "../distributions/quantity";
import { shifted } from "../distributions/shifted";
import { solveIncreasing } from "../numerics/solve";
import { clamp, probit } from "../numerics/special";
import type { BiasAllowance, Figure } from "../result";
import type { Criterion } from "../schema/types";
import { boundOf, type Setting } from "./inference";
import type { Remarks } from "./remarks";

/** Shifts are searched out to this many widths of the two arms. */
const FARTHEST = 1e4;

/** The shift nearest to 0 at which the decision changes. */
export function allowedShift(
  success: Criterion[],
  probabilityAt: (shift: number, criterion: Criterion) => number,
  { scale, farthest }: { scale: number; farthest: number },
  remarks: Remarks,
): Figure {
  // A higher control lowers the contrast, so each criterion holds on one side of its own crossing.
  let [from, to] = [-Infinity, Infinity];
  for (const criterion of success) {
    const [, side] = boundOf(criterion);
    const margin = (shift: number) =>
      (side === "below" ? 1 : -1) *
      (probit(probabilityAt(clamp(shift, -farthest, farthest), criterion)) - probit(criterion.probability));
    const crossing = solveIncreasing(margin, { centre: 0, scale });
    if (side === "below") from = Math.max(from, crossing);
    else to = Math.min(to, crossing);
  }
  const shift = Math.abs(from) < Math.abs(to) ? from : to;
  if (from < to && Number.isFinite(shift)) return shift;
  remarks.note("biasAllowance", "No bias in the history would change the decision.");
  return null;
}

/** The smallest error in a wholly external control, on the link scale, that changes the decision. */
export function biasAllowance(
  control: Distribution,
  treatment: Distribution,
  success: Criterion[],
  { contrast, link, remarks }: Setting,
): BiasAllowance {
  const scale = Math.hypot(bulkOf(control).scale, bulkOf(treatment).scale);
  const probabilityAt = (shift: number, criterion: Criterion) => {
    const [threshold, side] = boundOf(criterion);
    return contrastTail(treatment, shifted(control, shift), contrast, gapOf(contrast, threshold), side);
  };
  const shift = allowedShift(success, probabilityAt, { scale, farthest: FARTHEST * scale }, remarks);
  if (shift === null) return { shift, control: null };
  const median = valueOf(link.response, quantile(control, 0.5) + shift);
  return { shift, control: remarks.figure("biasAllowance.control", median) };
}
