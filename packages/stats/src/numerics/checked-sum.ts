/**
 * Bounds on the error of the rules with twice and three times the step. The error falls exponentially in 1 / step,
 * so that of the rule itself is about the square of the first and the cube of the second.
 */
const HALF_RULE_TOLERANCE = 1e-5;
const THIRD_RULE_TOLERANCE = 1e-3;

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

  isSettled(slack = 0): boolean {
    const { zeroth, first, second, total } = this;
    const thirds = (Math.abs(zeroth - first) + Math.abs(first - second) + Math.abs(second - zeroth)) / 2;
    return (
      Math.abs(this.alternating) <= HALF_RULE_TOLERANCE * total + slack &&
      thirds <= THIRD_RULE_TOLERANCE * total + slack
    );
  }
}
