const ORDER = 18;

const angle = (node: number) => (Math.PI * (node + 0.5)) / ORDER;
const NODES = Float64Array.from({ length: ORDER }, (_, node) => Math.cos(angle(node)));
const TRANSFORM = Float64Array.from({ length: ORDER * ORDER }, (_, cell) => {
  const degree = Math.floor(cell / ORDER);
  return ((degree === 0 ? 1 : 2) / ORDER) * Math.cos(degree * angle(cell % ORDER));
});

/** A polynomial on an interval, as a Chebyshev series. */
export class Series {
  private constructor(
    readonly start: number,
    readonly end: number,
    private readonly coefficients: number[],
  ) {}

  static through(f: (x: number) => number, start: number, end: number): Series {
    const values: number[] = [];
    for (const node of NODES) values.push((start + end + node * (end - start)) / 2);
    for (let node = 0; node < ORDER; node++) values[node] = f(values[node]!);
    const coefficients: number[] = [];
    for (let degree = 0; degree < ORDER; degree++) {
      let total = 0;
      for (let node = 0; node < ORDER; node++) total += TRANSFORM[degree * ORDER + node]! * values[node]!;
      coefficients.push(total);
    }
    return new Series(start, end, coefficients);
  }

  /** An estimate of the largest distance from the sampled function. */
  get error(): number {
    return Math.abs(this.coefficients.at(-1)!) + Math.abs(this.coefficients.at(-2)!);
  }

  /** The function's typical value on the interval. */
  get level(): number {
    return this.coefficients[0]!;
  }

  at(x: number): number {
    const twice = (2 * (2 * x - this.start - this.end)) / (this.end - this.start);
    let [current, previous] = [0, 0];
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
    const integrated = [0];
    let atStart = 0;
    for (let degree = 1; degree <= ORDER; degree++) {
      const lower = (degree === 1 ? 2 : 1) * this.coefficients[degree - 1]!;
      const higher = degree + 1 < ORDER ? this.coefficients[degree + 1]! : 0;
      const term = (half * (lower - higher)) / (2 * degree);
      integrated.push(term);
      atStart += degree % 2 === 0 ? term : -term;
    }
    integrated[0] = -atStart;
    return new Series(this.start, this.end, integrated);
  }
}
