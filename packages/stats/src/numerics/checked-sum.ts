/** Bounds on the error of the rules with twice and three times the step. */
export type Strictness = { half: number; third: number };

/** The error falls exponentially in 1 / step, so that of the rule itself is about the square of `half` and the cube of `third`. */
const ANY_INTEGRAND: Strictness = { half: 1e-5, third: 1e-3 };
/** Once the step resolves the link function, what is left falls as a normal's error does: with the square of 1 / step. */
export const BELL_SHAPED: Strictness = { half: 2e-3, third: 0.05 };

/** A trapezoid sum that also tracks the sums over every second and every third node. */
export class CheckedSum {
  private alternating = 0;
  private zeroth = 0;
  private first = 0;
  private second = 0;

  add(index: number, mass: number): void {
    const phase = index - 6 * Math.floor(index / 6);
    this.alternating += phase & 1 ? -mass : mass;
    if (phase === 0 || phase === 3) this.zeroth += mass;
    else if (phase === 1 || phase === 4) this.first += mass;
    else this.second += mass;
  }

  get total(): number {
    return this.zeroth + this.first + this.second;
  }

  isSettled(slack = 0, { half, third } = ANY_INTEGRAND): boolean {
    const { zeroth, first, second, total } = this;
    const thirds = (Math.abs(zeroth - first) + Math.abs(first - second) + Math.abs(second - zeroth)) / 2;
    return Math.abs(this.alternating) <= half * total + slack && thirds <= third * total + slack;
  }
}
