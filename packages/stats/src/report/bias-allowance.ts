import { contrastTail } from "../contrasts/compare";
import { bulkOf, type Distribution, quantile } from "../distributions/distribution";
import { valueOf } from "../distributions/quantity";
import { shifted } from "../distributions/shifted";
import { solveIncreasing } from "../numerics/solve";
import { probit } from "../numerics/special";
import type { BiasAllowance } from "../result";
import type { Criterion } from "../schema/types";
import { boundOf, type Setting } from "./inference";

/** Shifts are searched out to this many widths of the two arms. */
const FARTHEST = 1e4;

/** The smallest error in a wholly external control, on the link scale, that changes the decision. */
export function biasAllowance(
  control: Distribution,
  treatment: Distribution,
  success: Criterion[],
  { contrast, link, remarks }: Setting,
): BiasAllowance {
  const scale = Math.hypot(bulkOf(control).scale, bulkOf(treatment).scale);
  // A higher control lowers the contrast, so each criterion holds on one side of its own crossing.
  let [from, to] = [-Infinity, Infinity];
  for (const criterion of success) {
    const [threshold, side] = boundOf(criterion);
    const gap = contrast.isRatio ? Math.log(threshold) : threshold;
    const margin = (shift: number) => {
      const within = Math.max(-FARTHEST * scale, Math.min(shift, FARTHEST * scale));
      const probability = contrastTail(treatment, shifted(control, within), contrast, gap, side);
      return (side === "below" ? 1 : -1) * (probit(probability) - probit(criterion.probability));
    };
    const crossing = solveIncreasing(margin, { centre: 0, scale });
    if (side === "below") from = Math.max(from, crossing);
    else to = Math.min(to, crossing);
  }
  const shift = Math.abs(from) < Math.abs(to) ? from : to;
  if (from >= to || !Number.isFinite(shift)) {
    remarks.note("biasAllowance", "No bias in the history would change the decision.");
    return { shift: null, control: null };
  }
  const median = valueOf(link.response, quantile(control, 0.5) + shift);
  return { shift, control: remarks.figure("biasAllowance.control", median) };
}
