import { isAfter } from "../../schema/times";
import { bounded, boundedExp } from "./bounded-exp";
import { emptyExpansion, type Expansion, type Likelihood, Predictor, type Rows } from "./likelihood";

function mean(values: Float64Array): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i]!;
  return total / values.length;
}

function meanSurvival(risks: Float64Array, accrued: number): number {
  let total = 0;
  for (let i = 0; i < risks.length; i++) total += boundedExp(-accrued * risks[i]!);
  return total / risks.length;
}

/** Piecewise exponential, or Poisson when there are no cuts. The response is a rate, or survival to a landmark. */
export class Rates implements Likelihood {
  private readonly predictor: Predictor;
  private readonly starts: number[];
  /** The interval in which each row's time ends, and the time spent in it. */
  private readonly last: Uint8Array;
  private readonly rest: Float64Array;
  /** The weighted events that multiply each parameter. */
  private readonly observed: number[];
  /** Of the latest draw: each interval's hazard, the hazard accrued before it, and each row's relative risk. */
  private readonly hazards: Float64Array;
  private readonly before: Float64Array;
  private readonly risks: Float64Array;

  constructor(
    private readonly rows: Rows,
    cuts: number[],
    private readonly landmark?: number,
  ) {
    this.starts = [0, ...cuts];
    this.predictor = new Predictor(rows, this.starts.length);
    this.last = Uint8Array.from(rows.time, (time) => cuts.filter((cut) => isAfter(time, cut)).length);
    this.rest = rows.time.map((time, i) => time - this.starts[this.last[i]!]!);
    this.hazards = new Float64Array(this.starts.length);
    this.before = new Float64Array(this.starts.length);
    this.risks = new Float64Array(rows.y.length);
    const events = emptyExpansion(this.starts.length + rows.width);
    rows.y.forEach((count, i) => {
      this.predictor.addToBaseline(events, i, this.last[i]!, rows.weight[i]! * count, 0);
      this.predictor.addToSlopes(events, i, rows.weight[i]! * count, 0);
    });
    this.observed = events.gradient;
  }

  private timeIn(k: number, until: number): number {
    return Math.max(Math.min(until, this.starts[k + 1] ?? Infinity) - this.starts[k]!, 0);
  }

  logAt(phi: number[], arms?: number[]): number {
    const { starts, hazards, before, risks, landmark } = this;
    let accrued = 0;
    let byLandmark = 0;
    for (let k = 0; k < starts.length; k++) {
      hazards[k] = boundedExp(phi[k]!);
      before[k] = accrued;
      accrued += hazards[k]! * this.timeIn(k, starts.at(-1)!);
      byLandmark += hazards[k]! * this.timeIn(k, landmark ?? 1);
    }
    const ratio = boundedExp(phi.at(-1)!);
    let total = -this.expected(this.predictor.at(phi), ratio);
    // A parameter beyond the exponential's bounds must not go on gaining.
    for (let j = 0; j < phi.length; j++) total += this.observed[j]! * bounded(phi[j]!);
    if (!arms) return total;
    // A rate is the hazard accrued in one unit of time.
    arms[0] = landmark === undefined ? byLandmark * mean(risks) : meanSurvival(risks, byLandmark);
    arms[1] = landmark === undefined ? ratio * arms[0] : meanSurvival(risks, byLandmark * ratio);
    return total;
  }

  /** The weighted events that the rows should have. Also notes each one's relative risk as a control. */
  private expected(eta: Float64Array, ratio: number): number {
    const { x, weight, width } = this.rows;
    const { last, rest, hazards, before, risks } = this;
    let total = 0;
    for (let i = 0; i < eta.length; i++) {
      const k = last[i]!;
      const risk = boundedExp(eta[i]!);
      const treated = x[(i + 1) * width - 1]!;
      risks[i] = risk;
      total += weight[i]! * (before[k]! + hazards[k]! * rest[i]!) * risk * (treated * ratio + (1 - treated));
    }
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
