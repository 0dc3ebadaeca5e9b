import { sum } from "../../numerics/special";
import { bounded, boundedExp } from "./bounded-exp";
import { emptyExpansion, type Expansion, type Likelihood, Predictor, type Rows } from "./likelihood";

/** Piecewise exponential, or Poisson when there are no cuts. The response is a rate, or survival to a landmark. */
export class Rates implements Likelihood {
  private readonly predictor: Predictor;
  private readonly starts: number[];
  /** The interval in which each row's time ends. */
  private readonly last: Uint8Array;

  constructor(
    private readonly rows: Rows,
    cuts: number[],
    private readonly landmark?: number,
  ) {
    this.starts = [0, ...cuts];
    this.predictor = new Predictor(rows, this.starts.length);
    this.last = Uint8Array.from(rows.time, (time) => cuts.filter((cut) => cut < time).length);
  }

  private timeIn(k: number, until: number): number {
    return Math.max(Math.min(until, this.starts[k + 1] ?? Infinity) - this.starts[k]!, 0);
  }

  logAt(phi: number[], arms?: number[]): number {
    const { x, y, time, weight, width } = this.rows;
    const { starts, last, landmark } = this;
    const eta = this.predictor.at(phi);
    const logHazards = starts.map((_, k) => bounded(phi[k]!));
    const hazards = logHazards.map(Math.exp);
    const accrued = (until: number) => sum(hazards.map((hazard, k) => hazard * this.timeIn(k, until)));
    const before = starts.map(accrued);
    const effect = bounded(phi[starts.length + width - 1]!);
    const ratio = Math.exp(effect);
    const byLandmark = landmark === undefined ? 0 : accrued(landmark);
    let total = 0;
    let control = 0;
    let treatment = 0;
    for (let i = 0; i < y.length; i++) {
      const k = last[i]!;
      const logRisk = bounded(eta[i]!);
      const risk = boundedExp(logRisk);
      const treated = x[(i + 1) * width - 1]!;
      const expected =
        (before[k]! + hazards[k]! * (time[i]! - starts[k]!)) * risk * (treated * ratio + (1 - treated));
      total += weight[i]! * (y[i]! * (logHazards[k]! + logRisk + treated * effect) - expected);
      if (!arms) continue;
      control += landmark === undefined ? risk * hazards[0]! : boundedExp(-byLandmark * risk);
      treatment +=
        landmark === undefined ? risk * hazards[0]! * ratio : boundedExp(-byLandmark * risk * ratio);
    }
    arms?.splice(0, 2, control / y.length, treatment / y.length);
    return total;
  }

  expand(phi: number[]): Expansion {
    const { x, y, time, weight, width } = this.rows;
    const expansion = emptyExpansion(phi.length);
    const hazards = this.starts.map((_, k) => boundedExp(phi[k]!));
    this.predictor.at(phi).forEach((eta, i) => {
      const risk = weight[i]! * boundedExp(eta + x[(i + 1) * width - 1]! * phi.at(-1)!);
      const events = weight[i]! * y[i]!;
      let expected = 0;
      for (let k = 0; k <= this.last[i]!; k++) {
        const part = risk * hazards[k]! * this.timeIn(k, time[i]!);
        this.predictor.addToBaseline(expansion, i, k, (k === this.last[i] ? events : 0) - part, part);
        expected += part;
      }
      this.predictor.addToSlopes(expansion, i, events - expected, expected);
    });
    return expansion;
  }
}
