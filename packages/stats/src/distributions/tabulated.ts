import type { Landmark } from "../numerics/coordinate";
import { Cumulative } from "../numerics/cumulative";
import type { Node } from "../numerics/node-list";
import { type LogFunction, type Quadrature, quadrature } from "../numerics/quadrature";
import type { Component, Decays, Moments, Side } from "./component";
import { type Quantity, THETA } from "./quantity";

/** The standard deviation of a normal that falls from node `peak` as fast as the nodes on one side of it do. */
function widthBeside(nodes: Node[], peak: number, direction: number): number | undefined {
  const top = nodes[peak]!;
  for (let i = peak + direction; i >= 0 && i < nodes.length; i += direction) {
    const fall = top.log - nodes[i]!.log;
    if (fall < 0) return undefined;
    if (fall >= 0.5) return Math.abs(nodes[i]!.x - top.x) / Math.sqrt(2 * Math.min(fall, 2));
  }
  return Infinity;
}

/** A mode this much wider than another lies in the other's tail, where steps are already as wide as it needs. */
const TAIL_WIDTH = 1e20;

/** Narrowest first. */
function modesOf(nodes: Node[]): Landmark[] {
  const modes: Landmark[] = [];
  for (let index = 0; index < nodes.length; index++) {
    const left = widthBeside(nodes, index, -1);
    const right = left === undefined ? undefined : widthBeside(nodes, index, 1);
    if (left !== undefined && right !== undefined)
      modes.push({ centre: nodes[index]!.x, scale: Math.min(left, right) });
  }
  modes.sort((a, b) => a.scale - b.scale);
  return modes.filter(({ scale }) => scale < TAIL_WIDTH * modes[0]!.scale);
}

/** A distribution known only through a function proportional to its density. */
export class Tabulated implements Component {
  readonly resolution = 1e-11;
  /** The logarithm of the function's integral. */
  readonly logTotal: number;
  readonly quadrature: Quadrature;
  private modes?: Landmark[];
  private cumulative?: Cumulative;

  constructor(
    private readonly logFunction: LogFunction,
    landmarks: readonly Landmark[],
    readonly decays: Decays,
    private readonly linkMoments?: Moments,
  ) {
    this.quadrature = quadrature(logFunction, landmarks);
    this.logTotal = this.quadrature.logTotal;
  }

  get landmarks(): Landmark[] {
    return (this.modes ??= modesOf(this.quadrature.nodes));
  }

  logDensity(theta: number): number {
    return this.logFunction(theta) - this.logTotal;
  }

  tail(theta: number, side: Side): number {
    this.cumulative ??= new Cumulative((at) => this.logDensity(at), this.quadrature);
    return this.cumulative.tail(theta, side);
  }

  moments(quantity: Quantity): Moments | undefined {
    return quantity === THETA ? this.linkMoments : undefined;
  }
}
