import type { Random } from "../numerics/random";
import { timeAt } from "../survival/report/survivor";
import type { Conduct } from "./types";

/** Simulated participants' entry, event and dropout, up to the one analysis. */
export class Accrual {
  private readonly entries: Float64Array;
  /** Until the event, dropout or the cutoff, and the calendar time of an event that comes first. */
  private readonly stays: Float64Array;
  private readonly eventDates: Float64Array;
  /** From the start of accrual to the analysis, once closed. */
  duration = 0;

  constructor(
    private readonly conduct: Conduct,
    private readonly cuts: number[],
    size: number,
  ) {
    this.entries = new Float64Array(size);
    this.stays = new Float64Array(size);
    this.eventDates = new Float64Array(size);
  }

  /** `risk` multiplies the hazards. */
  enrol(person: number, hazards: Float64Array, risk: number, random: Random): void {
    const { accrual, dropout, cutoff = Infinity } = this.conduct;
    const entry = accrual * random.uniform();
    const event = timeAt(random.exponential() / risk, this.cuts, hazards);
    const leaving = Math.min(dropout > 0 ? random.exponential() / dropout : Infinity, cutoff);
    this.entries[person] = entry;
    this.stays[person] = Math.min(event, leaving);
    this.eventDates[person] = event <= leaving ? entry + event : Infinity;
  }

  close(): void {
    const { accrual, followUp, events } = this.conduct;
    this.duration = Math.min(
      accrual + followUp,
      (events && this.eventDates.toSorted()[events - 1]) || Infinity,
    );
  }

  hasEvent(person: number): boolean {
    return this.eventDates[person]! <= this.duration;
  }

  /** 0 for someone who had not entered by the analysis. */
  timeOf(person: number): number {
    const stay = this.stays[person]!;
    return this.hasEvent(person) ? stay : Math.max(Math.min(stay, this.duration - this.entries[person]!), 0);
  }
}
