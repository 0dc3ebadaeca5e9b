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

/** What the models with a linear predictor share. */
export class Predictor {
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
    const last = eta.length - 1;
    // Four rows at once, so that no sum waits on the one before. At the end, the last row stands in for any missing.
    for (let i = 0; i <= last; i += 4) {
      const j = Math.min(i + 1, last);
      const k = Math.min(i + 2, last);
      const l = Math.min(i + 3, last);
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let column = 0; column < count; column++) {
        const slope = slopes[column]!;
        first += slope * x[i * width + column]!;
        second += slope * x[j * width + column]!;
        third += slope * x[k * width + column]!;
        fourth += slope * x[l * width + column]!;
      }
      eta[i] = first;
      eta[j] = second;
      eta[k] = third;
      eta[l] = fourth;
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
