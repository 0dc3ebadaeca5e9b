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
  private readonly values: number[] = [];
  /** For each node: its column's first and last number of events, and where in `values` no events would lie. */
  private readonly columns: Int32Array;

  constructor(
    { endpoint, treatment }: Trial,
    prior: Component,
    private readonly lattice: Lattice,
    partner: Partner,
    mostEvents: number,
  ) {
    const { values } = this;
    const posteriorAt = (events: number) =>
      prior.conjugate!(observe(endpoint, treatment!, events).likelihood.statistic!)!;
    const [lowest, highest] = [posteriorAt(0), posteriorAt(mostEvents)];
    const ladder = new Ladder(treatment!, mostEvents - 1, prior);
    const { masses } = ladder;
    const columns = (this.columns = new Int32Array(3 * lattice.centres.length));
    for (let node = 0; node < lattice.centres.length; node++) {
      const theta = partner.at(lattice.centres[node]!);
      if (!Number.isFinite(theta)) {
        columns[3 * node + 2] = values.push(theta < 0 ? 1 : 0) - 1;
        continue;
      }
      const total = ladder.spread(theta);
      const { first, last } = ladder;
      let tail = first === 0 ? lowest.tail(theta, "above") : 0;
      const scale = ((last === ladder.top ? highest.tail(theta, "above") : 1) - tail) / total;
      columns[3 * node] = first;
      columns[3 * node + 1] = last + 1;
      columns[3 * node + 2] = values.push(tail) - 1 - first;
      for (let events = first; events <= last; events++) values.push((tail += scale * masses[events]!));
    }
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
