import type { Decays } from "../../distributions/component";
import { Tabulated } from "../../distributions/tabulated";
import { collect } from "../../numerics/collect";
import type { Landmark } from "../../numerics/coordinate";
import type { HeterogeneityPrior } from "./heterogeneity-prior";
import type { Node, Sum } from "./rule";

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

const logMassOf = ({ logWeight, slice }: Node) => logWeight + slice.logEvidence;

export const heaviestOf = (nodes: Node[]): Node =>
  nodes.reduce((best, node) => (logMassOf(node) > logMassOf(best) ? node : best));

/** The posterior of log τ. Its total is a second estimate of the sum's own. */
export function heterogeneityPosterior(
  { nodes, step }: Sum,
  unit: number,
  prior: HeterogeneityPrior,
  decays: Decays,
): Tabulated {
  const starts = nodes.flatMap(({ u }, i) => (i === 0 || u - nodes[i - 1]!.u > 1.5 * step ? [i] : []));
  const runs = collect(starts, (start, i) => new Run(nodes.slice(start, starts[i + 1]), step));
  const landmarks = collect(runs, (run): Landmark => {
    const peak = heaviestOf(run.nodes);
    const near = run.nodes.filter((node) => logMassOf(node) > logMassOf(peak) - 2).length;
    const tau = Math.max(peak.tau, unit);
    return { centre: Math.log(tau), scale: Math.min((near * step * Math.hypot(unit, tau)) / (4 * tau), 1) };
  });
  const logDensity = (logTau: number) => {
    const tau = Math.exp(logTau);
    const position = Math.asinh(tau / unit) / step;
    const run = runs.find(({ last }) => position <= last);
    return run ? run.logEvidenceAt(position) + prior.logAt(tau) + logTau : -Infinity;
  };
  return new Tabulated(logDensity, landmarks, decays);
}
