import type { Figures, FlowEntry } from "@priorwork/data/steps";
import { type Arm, formatFigure } from "@priorwork/stats/schema";
import type { Step } from "./harmonize-summary";

const SHARP_RATIO = 1.5;

type Stage = Arm | Figures | null;

const total = (parts: number | number[]) => [parts].flat().reduce((sum, part) => sum + part, 0);

function rateOf(arm: Stage): number | undefined {
  if (!arm || !("events" in arm)) return undefined;
  return total(arm.events) / total("n" in arm ? arm.n : arm.exposure);
}

/** A sentence if the event rate changes by half again or more, in either direction. */
function inWords(cause: string, before: Stage, after: Stage): string | undefined {
  const [from, to] = [rateOf(before), rateOf(after)];
  if (from === undefined || to === undefined || from === to) return undefined;
  // A risk and a rate over time are not comparable.
  if ("n" in { ...before } !== "n" in { ...after }) return undefined;
  if (!(Math.max(from, to) >= SHARP_RATIO * Math.min(from, to))) return undefined;
  return `${cause} moves the event rate from ${formatFigure(from)} to ${formatFigure(to)}. Check that this is expected.`;
}

export const sharpRateChange = ({ step, before, after }: Step) =>
  inWords(step === "reverseCoding" ? "Reversing the coding" : "Using the breakdown", before, after);

/** `step` is an index. */
export const sharpRateChanges = (flow: Pick<FlowEntry, "outcomeBefore" | "outcomeAfter">[]) =>
  flow.flatMap(({ outcomeBefore, outcomeAfter }, step) => {
    const message = inWords(`Step ${step + 1}`, outcomeBefore, outcomeAfter);
    return message ? { step, message } : [];
  });
