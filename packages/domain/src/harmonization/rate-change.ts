import { type Arm, formatFigure } from "@priorwork/stats/schema";
import type { Step } from "./harmonize-summary";

const SHARP_RATIO = 1.5;

function rateOf(arm: Arm | null): number | undefined {
  if (!arm || !("events" in arm)) return undefined;
  return arm.events / ("n" in arm ? arm.n : arm.exposure);
}

/** A sentence if the step changes the event rate by half again or more, in either direction. */
export function sharpRateChange({ step, before, after }: Step): string | undefined {
  const [from, to] = [rateOf(before), rateOf(after)];
  if (from === undefined || to === undefined || from === to) return undefined;
  if (Math.max(from, to) < SHARP_RATIO * Math.min(from, to)) return undefined;
  const cause = step === "reverseCoding" ? "Reversing the coding" : "Using the breakdown";
  return `${cause} moves the event rate from ${formatFigure(from)} to ${formatFigure(to)}. Check that this is expected.`;
}
