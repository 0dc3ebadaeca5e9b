/** The point at u = index · step. `log` is the integrand's logarithm there, and `logMass` adds log(dx/du). */
export type Node = { index: number; x: number; log: number; logMass: number };

const FIELDS = 4;

/** A reusable list of nodes. A fit visits tens of thousands, and allocating each would double its time. */
export class NodeList {
  length = 0;
  private values = new Float64Array(256 * FIELDS);

  index(i: number): number {
    return this.values[FIELDS * i]!;
  }

  logMass(i: number): number {
    return this.values[FIELDS * i + 3]!;
  }

  push(index: number, x: number, log: number, logMass: number): void {
    const at = FIELDS * this.length++;
    if (at === this.values.length) this.grow();
    const values = this.values;
    values[at] = index;
    values[at + 1] = x;
    values[at + 2] = log;
    values[at + 3] = logMass;
  }

  /** Appends another list's node, with its index multiplied by `factor`. */
  take({ values }: NodeList, i: number, factor: number): void {
    const at = FIELDS * i;
    this.push(factor * values[at]!, values[at + 1]!, values[at + 2]!, values[at + 3]!);
  }

  toArray(): Node[] {
    const nodes: Node[] = [];
    for (let i = 0; i < this.length; i++) {
      const x = this.values[FIELDS * i + 1]!;
      const log = this.values[FIELDS * i + 2]!;
      nodes.push({ index: this.index(i), x, log, logMass: this.logMass(i) });
    }
    return nodes;
  }

  private grow(): void {
    const larger = new Float64Array(2 * this.values.length);
    larger.set(this.values);
    this.values = larger;
  }
}
