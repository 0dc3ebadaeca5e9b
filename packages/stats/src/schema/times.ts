import { sum } from "../numerics/sum";
import { Refusal } from "./refusal";
import { LIMITS } from "./fields";
import type { Arm, IntervalArm, LifeTable, TimesArm } from "./types";

export const isLifeTable = (arm: Arm): arm is LifeTable => "times" in arm;
export const isTimesArm = (arm: Arm): arm is TimesArm => "times" in arm || "cuts" in arm;

/** Each participant's time, and 1 if it ended in the event or 0 if it was censored. */
export type FollowUp = { times: ArrayLike<number>; events: ArrayLike<number> };

function gathered(rows: Iterable<[time: number, events: number, censored: number]>): LifeTable {
  const byTime = new Map<number, [number, number]>();
  for (const [time, events, censored] of rows) {
    const [before, others] = byTime.get(time) ?? [0, 0];
    byTime.set(time, [before + events, others + censored]);
  }
  const times = [...Float64Array.from(byTime.keys()).sort()];
  const column = (index: 0 | 1) => times.map((time) => byTime.get(time)![index]);
  return { times, events: column(0), censored: column(1) };
}

/** Throws a `Refusal` at the first bad entry. */
export function lifeTableOf({ times, events }: FollowUp): LifeTable {
  const refusal = (path: string, requirement: string, value: unknown) =>
    new Refusal([{ path, message: `Must be ${requirement}; got ${String(value)}.` }]);
  if (events.length !== times.length)
    throw refusal("events", `as long as times, which has ${times.length} entries`, events.length);
  return gathered(
    Array.from(times, (time, index) => {
      const event = events[index];
      if (typeof time !== "number" || !(time >= 0 && time <= LIMITS.magnitude))
        throw refusal(`times.${index}`, "a number from 0 to 1e+30", time);
      if (event !== 0 && event !== 1) throw refusal(`events.${index}`, "0 or 1", event);
      return [time, event, 1 - event];
    }),
  );
}

/** The participants of several tables in one. */
export const mergeLifeTables = (tables: LifeTable[]): LifeTable =>
  gathered(
    tables.flatMap(({ times, events, censored }) =>
      times.map((time, row): [number, number, number] => [time, events[row]!, censored[row]!]),
    ),
  );

/** Figures by interval do not say how many participants there were. */
export function totalsOf(arm: TimesArm): { events: number; exposure: number; n?: number } {
  const events = sum(arm.events);
  if (!isLifeTable(arm)) return { events, exposure: sum(arm.exposure) };
  const exposure = sum(arm.times.map((time, row) => time * (arm.events[row]! + arm.censored[row]!)));
  return { events, exposure, n: events + sum(arm.censored) };
}

/** Times that were converted from another unit, or typed, can differ in their last digits. */
const SAME_TIME = 1e-9;
export const isAfter = (time: number, cut = Infinity) => time > cut * (1 + SAME_TIME);

/** The cuts that figures by interval cannot be split at. */
export const cutsMissingFrom = (arm: TimesArm, cuts: number[]): number[] =>
  isLifeTable(arm)
    ? []
    : cuts.filter((cut) => arm.cuts.every((own) => isAfter(own, cut) || isAfter(cut, own)));

/** Events and exposure in (0, c₁], (c₁, c₂], and so on. Time zero falls in the first. */
export function onCuts(arm: TimesArm, cuts: number[]): Omit<IntervalArm, "cuts"> {
  const starts = [0, ...cuts];
  const [events, exposure] = [starts.map(() => 0), starts.map(() => 0)];
  const leaving = starts.map(() => 0);
  let interval = 0;
  for (const [row, end] of (isLifeTable(arm) ? arm.times : [...arm.cuts, Infinity]).entries()) {
    while (isAfter(end, cuts[interval])) interval++;
    const count = isLifeTable(arm) ? arm.events[row]! + arm.censored[row]! : 0;
    events[interval]! += arm.events[row]!;
    exposure[interval]! += isLifeTable(arm) ? count * (end - starts[interval]!) : arm.exposure[row]!;
    leaving[interval]! += count;
  }
  for (let index = cuts.length - 1, passing = 0; index >= 0; index--) {
    passing += leaving[index + 1]!;
    exposure[index]! += passing * (cuts[index]! - starts[index]!);
  }
  return { events, exposure };
}

/** How much of the time from zero falls in each interval. */
export const timeSpentBy = (time: number, cuts: number[]): number[] =>
  [0, ...cuts].map((start, interval) => Math.max(Math.min(time, cuts[interval] ?? time) - start, 0));

/**
 * The studies' pooled hazards, and what they add up to by the landmark. An interval without events takes the overall
 * rate. With no events at all the hazard is 1, and there is no survival to speak of.
 */
export function historicalHazards(studies: Omit<IntervalArm, "cuts">[], cuts: number[], landmark: number) {
  const starts = [0, ...cuts];
  const pooled = (field: "events" | "exposure") =>
    starts.map((_, interval) => sum(studies.map((study) => study[field][interval]!)));
  const [events, exposure] = [pooled("events"), pooled("exposure")];
  const overall = sum(events) / sum(exposure);
  const hazards = events.map((count, interval) => count / exposure[interval]! || overall || 1);
  const spent = timeSpentBy(landmark, cuts);
  const cumulative = sum(hazards.map((hazard, interval) => hazard * spent[interval]!));
  return { hazards, cumulative, survival: overall > 0 ? Math.exp(-cumulative) : undefined };
}
