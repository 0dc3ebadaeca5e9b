import type { Random } from "../../numerics/random";
import { timeAt } from "../report/survivor";
import type { SurvivalArm } from "../types";
import type { SurvivalDesign, SurvivalTruth } from "./types";

export type SimulatedTrial = { control?: SurvivalArm; treatment: SurvivalArm; duration: number };

/** Draws trials at one truth. Every truth uses a stream in the same way, so their differences have little noise. */
export function trialSimulator(
  { cuts, design }: SurvivalDesign,
  truth: SurvivalTruth,
): (random: Random) => SimulatedTrial {
  const { accrual, followUp, dropout, events: target } = design;
  const controls = design.control?.n ?? 0;
  const size = controls + design.treatment.n;
  const starts = [0, ...cuts];
  const inEach = (value: number | number[]) =>
    Float64Array.from(starts, (_, interval) => (Array.isArray(value) ? value[interval]! : value));
  const controlHazards = inEach(truth.control);
  const entries = new Float64Array(size);
  // Until the event or dropout, and the calendar time of an event that precedes dropout.
  const stays = new Float64Array(size);
  const eventDates = new Float64Array(size);

  function armAt(end: number, first: number, last: number): SurvivalArm {
    const events = starts.map(() => 0);
    const exposure = starts.map(() => 0);
    for (let person = first; person < last; person++) {
      const hasEvent = eventDates[person]! <= end;
      const time = hasEvent ? stays[person]! : Math.min(stays[person]!, end - entries[person]!);
      if (!(time > 0)) continue;
      let interval = 0;
      for (; interval < cuts.length && cuts[interval]! < time; interval++)
        exposure[interval]! += cuts[interval]! - starts[interval]!;
      exposure[interval]! += time - starts[interval]!;
      if (hasEvent) events[interval]!++;
    }
    return { events, exposure };
  }

  return (random) => {
    const { effect } = truth;
    const z = random.normal();
    const ratios = inEach(
      typeof effect === "number" || Array.isArray(effect) ? effect : Math.exp(effect.mean + effect.sd * z),
    );
    const treatedHazards = controlHazards.map((hazard, interval) =>
      Math.min(hazard && hazard * ratios[interval]!, 1e100),
    );
    for (let person = 0; person < size; person++) {
      entries[person] = accrual * random.uniform();
      const event = timeAt(random.exponential(), cuts, person < controls ? controlHazards : treatedHazards);
      const leaving = random.exponential() / dropout;
      stays[person] = Math.min(event, leaving);
      eventDates[person] = event <= leaving ? entries[person]! + event : Infinity;
    }
    const duration = Math.min(accrual + followUp, target ? eventDates.toSorted()[target - 1]! : Infinity);
    return {
      control: controls > 0 ? armAt(duration, 0, controls) : undefined,
      treatment: armAt(duration, controls, size),
      duration,
    };
  };
}
