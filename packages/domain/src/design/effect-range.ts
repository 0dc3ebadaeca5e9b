import type { Span } from "@priorwork/stats/schema";
import { type DraftFields, type Measure, parseNumber } from "../plan";

/** How large a benefit to offer: so many times this field's default. */
const REACH = {
  count: ["design.control", 1],
  continuous: ["planned.sd", 1.5],
  effect: ["planned.se", 10],
} as const;
const RISK_REACH = 0.6;
const RATIO_REACH = 5;

/**
 * The assumed effects to offer on a slider, in round steps. They start a step beyond the rule's threshold, on the side
 * that it sets out to show. `fields` hold their defaults.
 */
export function effectRange(
  fields: DraftFields,
  defaults: DraftFields,
  { endpoint, contrast }: Measure,
): Span & { step: number } {
  const isRatio = contrast !== "difference";
  const isAbove = fields["success.0.side"] === "above";
  const stated = parseNumber(fields["success.0.bound"] ?? "").value ?? 0;
  const threshold = isRatio && stated <= 0 ? 1 : stated;
  function reachOf(): number {
    if (isRatio) return threshold * (isAbove ? RATIO_REACH - 1 : 1 - 1 / RATIO_REACH);
    if (endpoint === "binary" || endpoint === "timeToEvent") return RISK_REACH;
    const [field, times] = REACH[endpoint];
    // A margin can be wide, and no difference must stay within reach.
    return times * (Number(defaults[field]) || 1) + Math.abs(threshold);
  }
  const reach = reachOf();
  const step = 10 ** Math.floor(Math.log10(reach / 30));
  const [nearest, count] = [Math.round(threshold / step), Math.round(reach / step)];
  return isAbove
    ? { from: (nearest + 1) * step, to: (nearest + count) * step, step }
    : { from: (nearest - count) * step, to: (nearest - 1) * step, step };
}
