import { Tabulated } from "../../distributions/tabulated";
import { AccuracyError } from "../../numerics/accuracy-error";
import { collect } from "../../numerics/collect";
import type { Landmark } from "../../numerics/coordinate";
import type { HeterogeneityPrior } from "./heterogeneity-prior";
import { heaviestOf, isClose, type Node, posteriorMass, type Sum } from "./rule";

const STENCIL = 14;

/** The barycentric weights of even steps: binomial coefficients of alternating sign. */
function weightsOf(length: number): number[] {
  const weights = [1];
  for (let i = 1; i < length; i++) weights.push((-weights[i - 1]! * (length - i)) / i);
  return weights;
}

/** Neighbouring nodes, with a polynomial through the nearest few for the evidence between them. */
class Run {
  readonly last: number;
  private readonly first: number;
  private readonly logs: number[] = [];
  private readonly weights: number[];

  constructor(
    readonly nodes: Node[],
    step: number,
  ) {
    const mirrored = nodes[0]!.u === 0 ? Math.min(STENCIL, nodes.length) - 1 : 0;
    for (let i = -mirrored; i < nodes.length; i++) this.logs.push(nodes[Math.abs(i)]!.slice.logEvidence);
    this.first = Math.round(nodes[0]!.u / step) - mirrored;
    this.last = this.first + this.logs.length - 1;
    this.weights = weightsOf(Math.min(STENCIL, this.logs.length));
  }

  /** `position` is in steps. */
  logEvidenceAt(position: number): number {
    const { logs, weights } = this;
    const offset = position - this.first;
    if (offset < 0) return -Infinity;
    const start = Math.max(
      Math.min(Math.ceil(offset) - (weights.length >> 1), logs.length - weights.length),
      0,
    );
    let above = 0;
    let below = 0;
    for (let i = 0; i < weights.length; i++) {
      const distance = offset - start - i;
      if (distance === 0) return logs[start + i]!;
      const weight = weights[i]! / distance;
      above += weight * (logs[start + i]! - logs[start]!);
      below += weight;
    }
    return logs[start]! + above / below;
  }
}

/** The posterior of log τ, whose tail ends near `edge`. Absent unless two more rules confirm the sum's total. */
export function heterogeneityPosterior(
  { nodes, step, logTotal }: Sum,
  unit: number,
  edge: number,
  prior: HeterogeneityPrior,
  peaked: number,
): Tabulated | undefined {
  const starts = nodes.flatMap(({ u }, i) => (i === 0 || u - nodes[i - 1]!.u > 1.5 * step ? [i] : []));
  const runs = collect(starts, (start, i) => new Run(nodes.slice(start, starts[i + 1]), step));
  const landmarks = collect(runs, (run): Landmark => {
    const peak = heaviestOf(run.nodes);
    const near = run.nodes.filter((node) => posteriorMass(node) > posteriorMass(peak) - 2).length;
    const tau = Math.max(peak.tau, unit);
    return { centre: Math.log(tau), scale: Math.min((near * step * Math.hypot(unit, tau)) / (4 * tau), 1) };
  });
  const logDensity = (logTau: number) => {
    const tau = Math.exp(logTau);
    const position = Math.asinh(tau / unit) / step;
    const run = runs.find(({ last }) => position <= last);
    return run ? run.logEvidenceAt(position) + prior.logAt(tau) + logTau : -Infinity;
  };
  try {
    const edgeMark = { centre: Math.log(Math.max(edge, unit)), scale: 1 };
    const table = new Tabulated(logDensity, [...landmarks, edgeMark], prior.decaysGiven(peaked));
    // A table checks itself when it is first asked for a probability.
    table.tail(0, "below");
    return isClose(table.logTotal, logTotal + Math.log(step)) ? table : undefined;
  } catch (error) {
    if (error instanceof AccuracyError) return undefined;
    throw error;
  }
}
