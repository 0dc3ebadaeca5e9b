import type { FlowEntry } from "@priorwork/data/steps";
import { type Arm, formatFigure } from "@priorwork/stats/schema";
import type { Step } from "./harmonize-summary";
import { asCounts } from "./reconcile";

const SHARP_RATIO = 1.5;
const SHARP_DEVIATIONS = 0.5;

type Stage = Arm | null;

function rateOf(figures: Arm): number | undefined {
  const arm = asCounts(figures);
  if (!("events" in arm)) return undefined;
  return arm.events / ("n" in arm ? arm.n : arm.exposure);
}

function sharpChange(before: Stage, after: Stage): [figure: string, from: number, to: number] | undefined {
  if (!before || !after) return undefined;
  if ("mean" in before && "mean" in after) {
    const shift = Math.abs(after.mean - before.mean);
    return shift > 0 && shift >= SHARP_DEVIATIONS * before.sd ? ["mean", before.mean, after.mean] : undefined;
  }
  const [from, to] = [rateOf(before), rateOf(after)];
  // A risk and a rate over time are not comparable.
  if (from === undefined || to === undefined || from === to || "n" in before !== "n" in after)
    return undefined;
  return Math.max(from, to) >= SHARP_RATIO * Math.min(from, to) ? ["event rate", from, to] : undefined;
}

/** A sentence if an event rate changes by half again or more, either way, or a mean by half a standard deviation. */
function inWords(cause: string, before: Stage, after: Stage): string | undefined {
  const change = sharpChange(before, after);
  if (!change) return undefined;
  const [figure, from, to] = change;
  return `${cause} moves the ${figure} from ${formatFigure(from)} to ${formatFigure(to)}. Check that this is expected.`;
}

export const sharpRateChange = ({ step, before, after }: Step) =>
  inWords(step === "reverseCoding" ? "Reversing the coding" : "Using the breakdown", before, after);

/** `step` is an index. */
export const sharpRateChanges = (flow: Pick<FlowEntry, "outcomeBefore" | "outcomeAfter">[]) =>
  flow.flatMap(({ outcomeBefore, outcomeAfter }, step) => {
    const message = inWords(`Step ${step + 1}`, outcomeBefore, outcomeAfter);
    return message ? { step, message } : [];
  });
