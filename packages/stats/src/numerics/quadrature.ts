import { AccuracyError } from "./accuracy-error";
import { type Coordinate, coordinateFor, type Landmark } from "./coordinate";

export type LogFunction = (x: number) => number;

/** The point at u = index · step. `log` is the integrand's logarithm there, and `logMass` adds log(dx/du). */
export type Node = { index: number; x: number; log: number; logMass: number };

/** `nodes` ascend, and skip stretches where the integrand is negligible. */
export type Quadrature = { logTotal: number; nodes: Node[]; step: number; coordinate: Coordinate };

/** Nodes this far below the largest, in logs, are negligible. */
const DROP = 27;
/**
 * Bounds on the error of the rules with twice and three times the step. The error falls exponentially in 1 / step,
 * so that of the rule itself is about the square of the first and the cube of the second.
 */
const HALF_RULE_TOLERANCE = 2e-6;
const THIRD_RULE_TOLERANCE = 4e-4;
const FARTHEST_U = 600;
const MOST_HALVINGS = 40;
const MOST_NODES = 60_000;

class Trapezoid {
  step = 1;
  nodes: Node[] = [];
  private peak = -Infinity;

  constructor(
    private readonly logF: LogFunction,
    readonly coordinate: Coordinate,
    private readonly logFloor: number,
  ) {}

  private get cutoff(): number {
    return Math.max(this.peak - DROP, this.logFloor - 3);
  }

  private sample(index: number): Node {
    const x = this.coordinate.toX(index * this.step);
    const logSlope = Math.log(this.coordinate.slope);
    const log = this.logF(x);
    const logMass = log + logSlope;
    if (!(logMass < Infinity)) throw new AccuracyError("an integrand left the range of floating point");
    if (logMass > this.peak) this.peak = logMass;
    return { index, x, log, logMass };
  }

  /** Steps away from `from` until the integrand is negligible and falling. */
  private march(from: Node, direction: number): Node[] {
    const nodes: Node[] = [];
    for (let last = from; Math.abs(last.index) < FARTHEST_U;) {
      const node = this.sample(last.index + direction);
      nodes.push(node);
      if (node.logMass <= this.cutoff && node.logMass <= last.logMass) return nodes;
      last = node;
    }
    throw new AccuracyError("a tail is too heavy to integrate");
  }

  cover(): void {
    const places = this.coordinate.landmarks.map(({ centre }) => this.coordinate.toU(centre));
    const [first, last] = [Math.floor(Math.min(...places)), Math.ceil(Math.max(...places))];
    const between: Node[] = [];
    for (let index = first; index <= last; index++) between.push(this.sample(index));
    this.nodes = this.march(between[0]!, -1)
      .reverse()
      .concat(between, this.march(between.at(-1)!, 1));
  }

  /** Whether node `i` is a local maximum so steep that a peak which matters could hide beside it. */
  private mayHidePeak(i: number): boolean {
    if (i === 0 || i === this.nodes.length - 1) return false;
    const here = this.nodes[i]!.logMass;
    const before = this.nodes[i - 1]!.logMass;
    const after = this.nodes[i + 1]!.logMass;
    const fall = here - Math.min(before, after);
    return here >= before && here >= after && fall > DROP && here + fall / 4 > this.cutoff;
  }

  private matters(i: number): boolean {
    return this.nodes[i]!.logMass > this.cutoff || this.mayHidePeak(i);
  }

  /** Halves the step wherever the integrand matters, and forgets the rest. */
  halve(): void {
    this.step /= 2;
    const finer: Node[] = [];
    let leftMatters = this.nodes.length > 0 && this.matters(0);
    let lastKept: Node | undefined;
    for (let i = 1; i < this.nodes.length; i++) {
      const left = this.nodes[i - 1]!;
      const right = this.nodes[i]!;
      const rightMatters = this.matters(i);
      right.index *= 2;
      if (i === 1) left.index *= 2;
      if ((leftMatters || rightMatters) && right.index - left.index === 2) {
        if (lastKept !== left) finer.push(left);
        finer.push(this.sample(left.index + 1), right);
        lastKept = right;
      }
      leftMatters = rightMatters;
    }
    this.nodes = finer;
  }

  /** The logarithm of the integral, once coarser rules on the same nodes agree with it. */
  settled(): number | undefined {
    if (this.peak === -Infinity) return -Infinity;
    const cutoff = this.cutoff;
    let [alternating, zeroth, first, second] = [0, 0, 0, 0];
    for (let i = 0; i < this.nodes.length; i++) {
      const { index, logMass } = this.nodes[i]!;
      if (logMass <= cutoff && this.mayHidePeak(i) && this.peak > this.logFloor) return undefined;
      const mass = Math.exp(logMass - this.peak);
      alternating += index % 2 === 0 ? mass : -mass;
      const phase = index - 3 * Math.floor(index / 3);
      if (phase === 0) zeroth += mass;
      else if (phase === 1) first += mass;
      else second += mass;
    }
    const total = zeroth + first + second;
    const thirds = Math.abs(zeroth - first) + Math.abs(first - second) + Math.abs(second - zeroth);
    // Rounding in a huge logarithm blurs its exponential, and no step can do better than that.
    const blur = total * Math.abs(this.peak) * 8 * Number.EPSILON;
    const slack = blur + Math.exp(this.logFloor - this.peak) / this.step;
    const agrees =
      Math.abs(alternating) <= HALF_RULE_TOLERANCE * total + slack &&
      thirds / 2 <= THIRD_RULE_TOLERANCE * total + slack;
    return agrees ? this.peak + Math.log(total * this.step) : undefined;
  }
}

/**
 * Integrates exp(logF) over the real line by the trapezoid rule in the landmarks' coordinate, to about ten digits.
 * `logF` must be smooth. Its peaks need not be at the landmarks. Errors below `floor` are accepted.
 */
export function integrate(logF: LogFunction, landmarks: readonly Landmark[], floor = 0): Quadrature {
  const rule = new Trapezoid(logF, coordinateFor(landmarks), Math.log(floor));
  rule.cover();
  for (let halvings = 0; halvings < MOST_HALVINGS && rule.nodes.length < MOST_NODES; halvings++) {
    rule.halve();
    const logTotal = halvings > 0 ? rule.settled() : undefined;
    if (logTotal !== undefined)
      return { logTotal, nodes: rule.nodes, step: rule.step, coordinate: rule.coordinate };
  }
  throw new AccuracyError("an integral did not converge");
}
