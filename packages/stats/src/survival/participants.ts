import { firstTrue } from "../design/first-true";
import { LIMITS } from "../schema/fields";
import { Refusal } from "../schema/refusal";

/** Each participant's time, and 1 if it ended in the event or 0 if it was censored. */
export type FollowUp = { times: ArrayLike<number>; events: ArrayLike<number> };

/** The times of all participants and of those with the event, ascending. Throws a `Refusal` at the first bad entry. */
export function sortedTimes({ times, events }: FollowUp): { all: Float64Array; ofEvents: Float64Array } {
  const refusal = (path: string, requirement: string, value: unknown) =>
    new Refusal([{ path, message: `Must be ${requirement}; got ${String(value)}.` }]);
  if (events.length !== times.length)
    throw refusal("events", `as long as times, which has ${times.length} entries`, events.length);
  const all = Float64Array.from(times);
  for (const [index, time] of all.entries()) {
    if (typeof times[index] !== "number" || !(time >= 0 && time <= LIMITS.magnitude))
      throw refusal(`times.${index}`, "a number from 0 to 1e+30", times[index]);
    if (events[index] !== 0 && events[index] !== 1) throw refusal(`events.${index}`, "0 or 1", events[index]);
  }
  const ofEvents = all.filter((_, index) => events[index] === 1).sort();
  return { all: all.sort(), ofEvents };
}

/** How many of the ascending times are before this one, or also at it. */
export function countBefore(sorted: Float64Array, time: number, orAt = false): number {
  const isPast = (index: number) => (orAt ? sorted[index]! > time : sorted[index]! >= time);
  return firstTrue(isPast, 0, 0, sorted.length - 1);
}
