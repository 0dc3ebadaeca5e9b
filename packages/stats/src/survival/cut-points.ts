import { z } from "zod";
import { oneOf, record, wholeNumber } from "../schema/fields";
import { parseOrRefuse } from "../schema/refusal";
import { countBefore, type FollowUp, sortedTimes } from "./participants";
import { SURVIVAL_LIMITS, wholeBetween } from "./schema";

const RULES = ["eventQuantiles", "equalWidths"] as const;
const ruleSchema = record({
  rule: z.enum(RULES, { error: oneOf(RULES) }),
  intervals: wholeBetween(1, SURVIVAL_LIMITS.cuts + 1),
  leastEvents: wholeNumber(1).default(1),
});
export type CutRule = z.input<typeof ruleSchema>;

/**
 * Cuts at quantiles of the event times, or evenly up to the last of them. A cut is left out if it would leave an
 * interval fewer than `leastEvents`, so ties and sparse data give fewer intervals than were asked for.
 */
export function cutPoints(followUp: FollowUp, cutRule: CutRule): number[] {
  const { rule, intervals, leastEvents } = parseOrRefuse(ruleSchema, cutRule);
  const { ofEvents } = sortedTimes(followUp);
  const { length } = ofEvents;
  const cuts: number[] = [];
  for (let index = 1, used = 0; index < intervals && length > 0; index++) {
    const cut =
      rule === "eventQuantiles"
        ? ofEvents[Math.ceil((length * index) / intervals) - 1]!
        : (ofEvents[length - 1]! * index) / intervals;
    const reached = countBefore(ofEvents, cut, true);
    if (cut === 0 || Math.min(reached - used, length - reached) < leastEvents) continue;
    cuts.push(cut);
    used = reached;
  }
  return cuts;
}
