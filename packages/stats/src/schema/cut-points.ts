import { isAfter } from "./times";
import type { CutRule, LifeTable } from "./types";

/**
 * Cuts at quantiles of the event times, or evenly up to the last of them. A cut is left out if it would leave an
 * interval fewer than `leastEvents`, so ties and sparse data give fewer intervals than were asked for.
 */
export function cutPoints(
  { times, events }: LifeTable,
  { rule, intervals, leastEvents = 1 }: Pick<CutRule, "rule" | "intervals"> & { leastEvents?: number },
): number[] {
  let all = 0;
  const reachedAt = events.map((count) => (all += count));
  const timeOfEvent = (rank: number) => times[reachedAt.findIndex((reached) => reached >= rank)]!;
  const cuts: number[] = [];
  for (let index = 1, used = 0; index < intervals && all > 0; index++) {
    const cut =
      rule === "eventQuantiles"
        ? timeOfEvent(Math.ceil((all * index) / intervals))
        : (timeOfEvent(all) * index) / intervals;
    const reached = reachedAt[times.findLastIndex((time) => !isAfter(time, cut))] ?? 0;
    if (cut === 0 || Math.min(reached - used, all - reached) < leastEvents) continue;
    cuts.push(cut);
    used = reached;
  }
  return cuts;
}
