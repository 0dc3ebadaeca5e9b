import { sum } from "../numerics/special";

/** Participants as numbers. `x` holds `width` values for each, the last of which is the treatment's 0 or 1. */
export type Rows = {
  width: number;
  x: Float64Array;
  y: Float64Array;
  time: Float64Array;
  weight: Float64Array;
};

export type Expansion = { gradient: number[]; information: number[] };

/** A weighted log likelihood of φ: the baselines, a slope for each column, and last a linear model's log σ. */
export interface Likelihood {
  /** Also writes into `arms` the rows' mean response were all of them controls, and were all treated. */
  logAt(phi: number[], arms?: number[]): number;
  /** The gradient, and the lower triangle of the information. */
  expand(phi: number[]): Expansion;
}

export const zeros = (length: number): number[] => Array.from(new Float64Array(length));

/** Far beyond any predictor with weight, and small enough that products of exponentials stay finite. */
const FARTHEST = 200;
const bounded = (eta: number) => (eta > FARTHEST ? FARTHEST : eta < -FARTHEST ? -FARTHEST : eta);

/** What the models with a linear predictor share. */
class Predictor {
  readonly eta: Float64Array;
  private readonly slopes: Float64Array;

  constructor(
    private readonly rows: Rows,
    private readonly baselines: number,
  ) {
    this.eta = new Float64Array(rows.y.length);
    this.slopes = new Float64Array(rows.width);
  }

  /** Each row's covariates times their slopes, without the baseline or the treatment. */
  at(phi: number[]): Float64Array {
    const { eta, slopes } = this;
    const { x, width } = this.rows;
    const count = width - 1;
    for (let j = 0; j < count; j++) slopes[j] = phi[this.baselines + j]!;
    for (let i = 0, start = 0; i < eta.length; i++, start += width) {
      let total = 0;
      for (let j = 0; j < count; j++) total += x[start + j]! * slopes[j]!;
      eta[i] = total;
    }
    return eta;
  }

  addToBaseline(
    { gradient, information }: Expansion,
    row: number,
    k: number,
    residual: number,
    curvature: number,
  ): void {
    const { x, width } = this.rows;
    const size = gradient.length;
    gradient[k]! += residual;
    information[k * size + k]! += curvature;
    for (let j = 0; j < width; j++)
      information[(this.baselines + j) * size + k]! += curvature * x[row * width + j]!;
  }

  addToSlopes({ gradient, information }: Expansion, row: number, residual: number, curvature: number): void {
    const { x, width } = this.rows;
    const { baselines } = this;
    for (let j = 0; j < width; j++) {
      const value = x[row * width + j]!;
      const start = (baselines + j) * gradient.length + baselines;
      gradient[baselines + j]! += residual * value;
      for (let k = 0; k <= j; k++) information[start + k]! += curvature * value * x[row * width + k]!;
    }
  }
}

export const emptyExpansion = (size: number): Expansion => ({
  gradient: zeros(size),
  information: zeros(size * size),
});

export class Logistic implements Likelihood {
  private readonly predictor: Predictor;

  constructor(private readonly rows: Rows) {
    this.predictor = new Predictor(rows, 1);
  }

  logAt(phi: number[], arms?: number[]): number {
    const { x, y, weight, width } = this.rows;
    const eta = this.predictor.at(phi);
    const [intercept, effect] = [phi[0]!, bounded(phi[width]!)];
    const oddsRatio = Math.exp(effect);
    let total = 0;
    let control = 0;
    let treatment = 0;
    for (let i = 0; i < y.length; i++) {
      const logOdds = bounded(intercept + eta[i]!);
      const odds = Math.exp(logOdds);
      const treatedOdds = odds * oddsRatio;
      const treated = x[(i + 1) * width - 1]!;
      total +=
        weight[i]! * (y[i]! * (logOdds + treated * effect) - Math.log(1 + (treated ? treatedOdds : odds)));
      if (!arms) continue;
      control += odds / (1 + odds);
      treatment += treatedOdds / (1 + treatedOdds);
    }
    arms?.splice(0, 2, control / y.length, treatment / y.length);
    return total;
  }

  expand(phi: number[]): Expansion {
    const { x, y, weight, width } = this.rows;
    const expansion = emptyExpansion(phi.length);
    this.predictor.at(phi).forEach((eta, i) => {
      const odds = Math.exp(bounded(phi[0]! + eta + x[(i + 1) * width - 1]! * phi[width]!));
      const residual = (weight[i]! * (y[i] ? 1 : -odds)) / (1 + odds);
      const curvature = (weight[i]! * odds) / (1 + odds) ** 2;
      this.predictor.addToBaseline(expansion, i, 0, residual, curvature);
      this.predictor.addToSlopes(expansion, i, residual, curvature);
    });
    return expansion;
  }
}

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
      const risk = Math.exp(logRisk);
      const treated = x[(i + 1) * width - 1]!;
      const expected = (before[k]! + hazards[k]! * (time[i]! - starts[k]!)) * (treated ? risk * ratio : risk);
      total += weight[i]! * (y[i]! * (logHazards[k]! + logRisk + treated * effect) - expected);
      if (!arms) continue;
      control += landmark === undefined ? risk * hazards[0]! : Math.exp(-byLandmark * risk);
      treatment += landmark === undefined ? risk * hazards[0]! * ratio : Math.exp(-byLandmark * risk * ratio);
    }
    arms?.splice(0, 2, control / y.length, treatment / y.length);
    return total;
  }

  expand(phi: number[]): Expansion {
    const { x, y, time, weight, width } = this.rows;
    const expansion = emptyExpansion(phi.length);
    const hazards = this.starts.map((_, k) => Math.exp(bounded(phi[k]!)));
    this.predictor.at(phi).forEach((eta, i) => {
      const risk = weight[i]! * Math.exp(bounded(eta + x[(i + 1) * width - 1]! * phi.at(-1)!));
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

/** Works from cross-products, so a draw costs the same however many rows there are. Covariates must be centred. */
export class Linear implements Likelihood {
  /** The expansion of minus half the residual sum of squares, at zero. */
  private readonly products: Expansion;
  private readonly squares: number;
  private readonly total: number;

  constructor(rows: Rows) {
    const { y, weight, width } = rows;
    const predictor = new Predictor(rows, 1);
    this.products = emptyExpansion(width + 2);
    y.forEach((value, i) => {
      predictor.addToBaseline(this.products, i, 0, weight[i]! * value, weight[i]!);
      predictor.addToSlopes(this.products, i, weight[i]! * value, weight[i]!);
    });
    this.squares = y.reduce((total, value, i) => total + weight[i]! * value * value, 0);
    this.total = this.products.information[0]!;
  }

  /** The residuals' products with each column, and their sum of squares. */
  private residuals(phi: number[]): { products: number[]; squares: number } {
    const { gradient, information } = this.products;
    const size = phi.length;
    const products = gradient.slice();
    let squares = this.squares;
    for (let j = 0; j < size - 1; j++) {
      for (let k = 0; k < size - 1; k++)
        products[j]! -= information[k <= j ? j * size + k : k * size + j]! * phi[k]!;
      squares -= phi[j]! * (gradient[j]! + products[j]!);
    }
    return { products, squares };
  }

  logAt(phi: number[], arms?: number[]): number {
    const logSd = bounded(phi.at(-1)!);
    arms?.splice(0, 2, phi[0]!, phi[0]! + phi.at(-2)!);
    return -this.total * logSd - (this.residuals(phi).squares * Math.exp(-2 * logSd)) / 2;
  }

  expand(phi: number[]): Expansion {
    const precision = Math.exp(-2 * phi.at(-1)!);
    const { products, squares } = this.residuals(phi);
    const scaled = (values: number[]) => values.map((value) => value * precision);
    // For log σ, the mean of the observed and expected information: they meet at the mode, and it keeps steps short.
    return {
      gradient: scaled(products).with(-1, squares * precision - this.total),
      information: scaled(this.products.information).with(-1, squares * precision + this.total),
    };
  }
}
