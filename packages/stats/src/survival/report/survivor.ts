import { timeSpentBy } from "../../schema/times";
import type { Draws } from "../posterior";

/** One arm's survival function in every draw. The last interval's hazard goes on for ever. */
export class Survivor {
  private readonly size: number;
  private readonly hazards: Float64Array;
  private readonly intervals: number;

  constructor(
    private readonly cuts: number[],
    { logHazards, logRatios }: Draws,
    arm: "control" | "treatment",
  ) {
    this.size = logRatios.length;
    this.intervals = cuts.length + 1;
    this.hazards = new Float64Array(logHazards.length);
    for (let draw = 0, at = 0; draw < this.size; draw++) {
      const shift = arm === "treatment" ? logRatios[draw]! : 0;
      for (let interval = 0; interval <= cuts.length; interval++, at++)
        this.hazards[at] = Math.exp(logHazards[at]! + shift);
    }
  }

  /** `value` is given where the draw's hazards start. */
  private each(value: (first: number) => number): Float64Array {
    const values = new Float64Array(this.size);
    for (let draw = 0; draw < this.size; draw++) values[draw] = value(draw * this.intervals);
    return values;
  }

  /** The time spent in each interval that is reached by `time`. */
  private widthsUpTo(time: number): number[] {
    return timeSpentBy(time, this.cuts).filter((width) => width > 0);
  }

  hazard(interval: number): Float64Array {
    return this.each((first) => this.hazards[first + interval]!);
  }

  survival(time: number): Float64Array {
    const widths = this.widthsUpTo(time);
    return this.each((first) => {
      let cumulative = 0;
      for (let i = 0; i < widths.length; i++) cumulative += this.hazards[first + i]! * widths[i]!;
      return Math.exp(-cumulative);
    });
  }

  restrictedMean(time: number): Float64Array {
    const widths = this.widthsUpTo(time);
    return this.each((first) => {
      let area = 0;
      for (let i = 0, alive = 1; i < widths.length; i++) {
        const expected = this.hazards[first + i]! * widths[i]!;
        const failing = -Math.expm1(-expected);
        area += alive * widths[i]! * (expected === 0 ? 1 : failing / expected);
        alive *= 1 - failing;
      }
      return area;
    });
  }

  medianTime(): Float64Array {
    return this.each((first) => timeAt(Math.LN2, this.cuts, this.hazards, first));
  }
}

/** When the cumulative hazard reaches this value. Each interval's hazard is in `hazards`, from `first` on. */
export function timeAt(cumulative: number, cuts: number[], hazards: Float64Array, first = 0): number {
  for (let interval = 0, start = 0, left = cumulative; ; interval++) {
    const hazard = hazards[first + interval]!;
    const end = interval < cuts.length ? cuts[interval]! : Infinity;
    const time = hazard > 0 ? start + left / hazard : Infinity;
    if (time <= end) return time;
    left -= hazard * (end - start);
    start = end;
  }
}
