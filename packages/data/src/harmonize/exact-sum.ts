/** A sum that is rounded once, at the end, so the order of its terms cannot change a bit of it (Shewchuk, 1997). */
export class ExactSum {
  /** Doubles of rising size that share no bits, and add up to the sum exactly. */
  private readonly parts: number[] = [];
  private length = 0;

  add(term: number): void {
    const { parts } = this;
    let carry = term;
    let kept = 0;
    for (let index = 0; index < this.length; index++) {
      const part = parts[index] ?? 0;
      const sum = carry + part;
      const taken = sum - carry;
      const error = carry - (sum - taken) + (part - taken);
      if (error !== 0) parts[kept++] = error;
      carry = sum;
    }
    parts[kept] = carry;
    this.length = kept + 1;
  }

  total(): number {
    let [sum, error, index] = [0, 0, this.length];
    while (index > 0 && error === 0) {
      const part = this.parts[--index] ?? 0;
      const next = sum + part;
      error = part - (next - sum);
      sum = next;
    }
    // What looks like a tie between two doubles is none if the smaller parts lean the same way.
    const leansOn = index > 0 && Math.sign(this.parts[index - 1] ?? 0) === Math.sign(error);
    const beyond = sum + 2 * error;
    return leansOn && beyond - sum === 2 * error ? beyond : sum;
  }
}
