import type { Partner } from "../contrasts/branches";
import type { Component } from "../distributions/component";
import { Ladder } from "./ladder";
import type { Lattice } from "./lattice";
import { observe, type Trial } from "./trial";

/**
 * For each of a lattice's nodes and each number of treatment events, the posterior probability that the treatment lies
 * above the node's partner, under one conjugate prior. A column holds only the stretch over which it rises.
 */
export class TailTable {
  private values: Float64Array;
  private length = 0;
  /** For each node: its column's first and last number of events, and where in `values` no events would lie. */
  private readonly columns: Int32Array;
  private readonly ladder: Ladder;
  /** The posteriors after no events and after the most. */
  private readonly lowest: Component;
  private readonly highest: Component;

  constructor(
    { endpoint, treatment }: Trial,
    prior: Component,
    private readonly lattice: Lattice,
    partner: Partner,
    mostEvents: number,
  ) {
    const posteriorAt = (events: number) =>
      prior.conjugate!(observe(endpoint, treatment!, events).likelihood.statistic!)!;
    this.lowest = posteriorAt(0);
    this.highest = posteriorAt(mostEvents);
    this.ladder = new Ladder(treatment!, mostEvents - 1, prior);
    this.columns = new Int32Array(3 * lattice.centres.length);
    this.values = new Float64Array(lattice.centres.length * Math.ceil(5 * Math.sqrt(mostEvents)));
    lattice.centres.forEach((theta, node) => this.addColumn(node, partner.at(theta)));
  }

  /** Makes room for a node's column, and returns where no events would lie. */
  private reserve(node: number, first: number, last: number): number {
    const origin = this.length - first;
    this.length = origin + last + 1;
    if (this.length > this.values.length) {
      const larger = new Float64Array(2 * this.length);
      larger.set(this.values);
      this.values = larger;
    }
    this.columns[3 * node] = first;
    this.columns[3 * node + 1] = last;
    return (this.columns[3 * node + 2] = origin);
  }

  private addColumn(node: number, theta: number): void {
    if (!Number.isFinite(theta)) {
      const origin = this.reserve(node, 0, 0);
      this.values[origin] = Number(theta < 0);
      return;
    }
    const total = this.ladder.spread(theta);
    const { first, last, top, masses } = this.ladder;
    const origin = this.reserve(node, first, last + 1);
    const { values } = this;
    let tail = (values[origin + first] = first === 0 ? this.lowest.tail(theta, "above") : 0);
    const scale = ((last === top ? this.highest.tail(theta, "above") : 1) - tail) / total;
    for (let events = first; events <= last; events++)
      values[origin + events + 1] = tail += scale * masses[events]!;
  }

  /** The probability that the contrast is above the gap, at the control outcome that the lattice last observed. */
  above(events: number): number {
    const { values, columns } = this;
    const { weights, first, last } = this.lattice;
    let sum = 0;
    for (let node = first; node <= last; node++) {
      const rung = Math.min(Math.max(events, columns[3 * node]!), columns[3 * node + 1]!);
      sum += weights[node]! * values[columns[3 * node + 2]! + rung]!;
    }
    return sum;
  }
}
