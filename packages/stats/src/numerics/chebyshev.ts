const USUAL_ORDER = 18;

/** The points at which a function is sampled, and the matrix that turns its values into coefficients. */
function basisOf(order: number) {
  const angle = (node: number) => (Math.PI * (node + 0.5)) / order;
  return {
    nodes: Float64Array.from({ length: order }, (_, node) => Math.cos(angle(node))),
    transform: Float64Array.from({ length: order * order }, (_, cell) => {
      const degree = Math.floor(cell / order);
      return ((degree === 0 ? 1 : 2) / order) * Math.cos(degree * angle(cell % order));
    }),
  };
}
const bases: ReturnType<typeof basisOf>[] = [];

/** A polynomial on an interval, as a Chebyshev series. */
export class Series {
  private constructor(
    readonly start: number,
    readonly end: number,
    private readonly coefficients: number[],
  ) {}

  static through(f: (x: number) => number, start: number, end: number, order = USUAL_ORDER): Series {
    const { nodes, transform } = (bases[order] ??= basisOf(order));
    const values: number[] = [];
    for (let node = 0; node < order; node++) values.push(f((start + end + nodes[node]! * (end - start)) / 2));
    const coefficients: number[] = [];
    for (let degree = 0; degree < order; degree++) {
      let total = 0;
      for (let node = 0; node < order; node++) total += transform[degree * order + node]! * values[node]!;
      coefficients.push(total);
    }
    return new Series(start, end, coefficients);
  }

  /** How many terms there are, up to the last that exceeds `tolerance`. */
  termsAbove(tolerance: number): number {
    let count = this.coefficients.length;
    while (count > 1 && Math.abs(this.coefficients[count - 1]!) < tolerance) count--;
    return count;
  }

  /** Drops the terms after those. */
  trim(tolerance: number): this {
    for (let extra = this.coefficients.length - this.termsAbove(tolerance); extra > 0; extra--)
      this.coefficients.pop();
    return this;
  }

  /** An estimate of the largest distance from the sampled function. */
  get error(): number {
    return Math.abs(this.coefficients.at(-1)!) + Math.abs(this.coefficients.at(-2)!);
  }

  /** Whether that is within the tolerance, or within rounding. An infinite sample leaves no usable series. */
  isWithin(tolerance: number): boolean {
    return this.error - 1e-14 * Math.abs(this.level) <= tolerance;
  }

  /** The function's typical value on the interval. */
  get level(): number {
    return this.coefficients[0]!;
  }

  at(x: number): number {
    const twice = (2 * (2 * x - this.start - this.end)) / (this.end - this.start);
    let current = 0;
    let previous = 0;
    for (let degree = this.coefficients.length - 1; degree > 0; degree--) {
      const next = this.coefficients[degree]! + twice * current - previous;
      previous = current;
      current = next;
    }
    return this.coefficients[0]! + (twice / 2) * current - previous;
  }

  /** The integral from the interval's start. */
  antiderivative(): Series {
    const half = (this.end - this.start) / 2;
    const order = this.coefficients.length;
    const integrated = [0];
    let atStart = 0;
    for (let degree = 1; degree <= order; degree++) {
      const lower = (degree === 1 ? 2 : 1) * this.coefficients[degree - 1]!;
      const higher = degree + 1 < order ? this.coefficients[degree + 1]! : 0;
      const term = (half * (lower - higher)) / (2 * degree);
      integrated.push(term);
      atStart += degree % 2 === 0 ? term : -term;
    }
    integrated[0] = -atStart;
    return new Series(this.start, this.end, integrated);
  }
}
