import { AccuracyError } from "../../numerics/accuracy-error";
import { BELL_SHAPED, CheckedSum } from "../../numerics/checked-sum";
import { collect } from "../../numerics/collect";
import type { HeterogeneityPrior } from "./heterogeneity-prior";
import type { Slice } from "./slice";

/** The heterogeneity τ = unit · sinh(u). `logSlope` is log(dτ/du), halved at 0, and `logWeight` adds the prior density. */
export type Node = { u: number; tau: number; logSlope: number; logWeight: number; slice: Slice };

/** `nodes` ascend, and skip stretches where the integrand is negligible. `logTotal` leaves out the factor `step`. */
export type Sum = { logTotal: number; nodes: Node[]; step: number };

/** With the node's weight. Below `floor`, an upper bound will do. */
export type Integrand = (node: Node, floor: number) => number;

/** Terms this far below the largest, in logs, are negligible. */
export const DROP = 18;
const COARSEST = 0.9;
/** No sum is trusted at a longer step, whatever its checks say. */
const LONGEST_STEP = 0.16;
const FARTHEST_U = 300;
const MOST_HALVINGS = 45;
const MOST_NODES = 3000;

export const posteriorMass = ({ logWeight, slice }: Node): number => logWeight + slice.logEvidence;

export const heaviestOf = (nodes: Node[], logF: Integrand = posteriorMass): Node =>
  nodes.reduce((best, node) => (logF(node, -Infinity) > logF(best, -Infinity) ? node : best));

/** Whether two rules agree on the logarithm of a total, as far as rounding allows. */
export const isClose = (first: number, second: number): boolean =>
  Math.abs(first - second) < 2e-7 + Math.abs(second) * 64 * Number.EPSILON;

type Term = { index: number; node: Node; log: number };

/**
 * The trapezoid rule over the heterogeneity. Every integrand is an even function of τ, so the error falls exponentially
 * although the range starts at 0. Each slice is computed once, when a sum first needs it.
 */
export class Rule {
  private readonly known = new Map<number, Node>();
  private readonly firstStep: number;

  /** Nothing changes much within `unit` of τ = 0. */
  constructor(
    private readonly sliceAt: (tau: number) => Slice,
    private readonly prior: HeterogeneityPrior,
    readonly unit: number,
    studies: number,
  ) {
    // The posterior of log τ has a standard deviation of at least 1 / √(2 · studies), and halving should land on that.
    const expected = Math.min(1 / Math.sqrt(3.2 * (studies + 1) + 16), LONGEST_STEP);
    this.firstStep = expected * 2 ** Math.floor(Math.log2(COARSEST / expected));
  }

  /** The least τ on the coarsest grid above which a bound on the evidence leaves no posterior mass. */
  reach(logMostEvidence: (tau: number) => number): number {
    let peak = -Infinity;
    for (let index = 0; ; index++) {
      const { tau, logWeight, slice } = this.nodeAt(index * this.firstStep);
      peak = Math.max(peak, logWeight + slice.logEvidence);
      const next = this.unit * Math.sinh((index + 1) * this.firstStep);
      const most = Math.log(Math.hypot(this.unit, next)) + this.prior.logAt(next) + logMostEvidence(next);
      if (most < peak - DROP) return tau;
    }
  }

  /** Every peak of the integrand lies below `reach`, or is approached from there. */
  sum(logF: Integrand, reach: number, longest = LONGEST_STEP): Sum {
    let step = this.firstStep;
    let peak = -Infinity;
    const termAt = (index: number): Term => {
      const node = this.nodeAt(index * step);
      const log = logF(node, peak - 2 * DROP);
      if (!(log < Infinity)) throw new AccuracyError("an integrand left the range of floating point");
      peak = Math.max(peak, log);
      return { index, node, log };
    };

    // Wide slices come first: they cover everything, and so spare narrow ones the work of their far tails.
    const top = Math.round(Math.asinh(reach / this.unit) / step);
    let terms = [termAt(top)];
    for (let index = top - 1; index >= 0; index--) terms.push(termAt(index));
    terms.reverse();
    for (let last = top; terms[last]!.log > peak - DROP; last++) terms.push(termAt(last + 1));

    for (let halvings = 0; halvings < MOST_HALVINGS && terms.length < MOST_NODES; halvings++) {
      // A peak can hide between coarse nodes, so those are given the benefit of the doubt.
      const cutoff = peak - (step > 2 * LONGEST_STEP ? 1.5 * DROP : DROP);
      step /= 2;
      terms = halve(terms, cutoff, termAt);
      const total = step <= longest ? settled(terms, peak) : undefined;
      if (total) return { logTotal: peak + Math.log(total), nodes: collect(terms, ({ node }) => node), step };
    }
    throw new AccuracyError("the integral over the heterogeneity did not converge");
  }

  private nodeAt(u: number): Node {
    let node = this.known.get(u);
    if (node) return node;
    if (u > FARTHEST_U) throw new AccuracyError("the heterogeneity has a tail too heavy to integrate");
    const tau = this.unit * Math.sinh(u);
    const logSlope = Math.log(this.unit * (u === 0 ? 0.5 : Math.cosh(u)));
    node = { u, tau, logSlope, logWeight: logSlope + this.prior.logAt(tau), slice: this.sliceAt(tau) };
    this.known.set(u, node);
    return node;
  }
}

/** Adds a term between neighbours of which one matters, and forgets the rest. */
function halve(terms: Term[], cutoff: number, termAt: (index: number) => Term): Term[] {
  const finer: Term[] = [];
  let lastTaken = -1;
  for (let i = 1; i < terms.length; i++) {
    const left = terms[i - 1]!;
    const right = terms[i]!;
    if (right.index - left.index > 1 || Math.max(left.log, right.log) < cutoff) continue;
    if (lastTaken !== i - 1) finer.push(renumbered(left));
    finer.push(termAt(2 * left.index + 1), renumbered(right));
    lastTaken = i;
  }
  return finer;
}

const renumbered = ({ index, node, log }: Term): Term => ({ index: 2 * index, node, log });

/** The sum over its largest term, once coarser rules on the same nodes agree with it. */
function settled(terms: Term[], peak: number): number | undefined {
  // Mass at τ = 0 is checked with its mirror image, without which the integrand would end in a cliff.
  const copies = terms[0]!.index === 0 && terms[0]!.log > peak - 9 ? 2 : 1;
  const sum = new CheckedSum();
  for (const { index, log } of terms) {
    const mass = Math.exp(log - peak);
    sum.add(index, mass);
    if (copies === 2) sum.add(-index, mass);
  }
  // Rounding in a huge logarithm blurs its exponential, and no step can do better than that.
  const blur = sum.total * Math.abs(peak) * 8 * Number.EPSILON;
  return sum.isSettled(blur, BELL_SHAPED) ? sum.total / copies : undefined;
}
