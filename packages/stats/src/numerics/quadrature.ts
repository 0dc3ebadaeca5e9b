import { AccuracyError } from "./accuracy-error";
import { CheckedSum } from "./checked-sum";
import { type Coordinate, coordinateFor, type Landmark } from "./coordinate";
import { type Node, NodeList } from "./node-list";

export type LogFunction = (x: number) => number;
/** A smooth, positive function, and where it changes. */
export type Shape = { logAt: LogFunction; landmark: Landmark };

/** `nodes` ascend, and skip stretches where the integrand is negligible. */
export type Quadrature = { logTotal: number; nodes: Node[]; step: number; coordinate: Coordinate };

const FIRST_STEP = 0.7;
const LONGEST_STEP = FIRST_STEP / 4;
/** Between landmarks whose scales differ by this factor, a light feature can be too coarsely sampled for the checks to see. */
const DISPARITY = 50;
/** Nodes this far below the largest, in logs, are negligible. */
const DROP = 23;
const FARTHEST_INDEX = 600 / FIRST_STEP;
const MOST_HALVINGS = 40;
const MOST_NODES = 60_000;

class Trapezoid {
  step = FIRST_STEP;
  nodes = new NodeList();
  private spare = new NodeList();
  private peak = -Infinity;
  private logFloor = -Infinity;

  run(logF: LogFunction, coordinate: Coordinate, floor: number, longest = LONGEST_STEP): number {
    this.step = FIRST_STEP;
    this.peak = -Infinity;
    this.logFloor = Math.log(floor);
    this.cover(logF, coordinate);
    for (let halvings = 0; halvings < MOST_HALVINGS && this.nodes.length < MOST_NODES; halvings++) {
      this.halve(logF, coordinate);
      const logTotal = this.settled(longest);
      if (logTotal !== undefined) return logTotal;
    }
    throw new AccuracyError("an integral did not converge");
  }

  private get cutoff(): number {
    return Math.max(this.peak - DROP, this.logFloor - 3);
  }

  private sample(logF: LogFunction, coordinate: Coordinate, index: number, into: NodeList): void {
    const x = coordinate.toX(index * this.step);
    const logSlope = Math.log(coordinate.slope);
    const log = logF(x);
    const logMass = log + logSlope;
    if (!(logMass < Infinity)) throw new AccuracyError("an integrand left the range of floating point");
    if (logMass > this.peak) this.peak = logMass;
    into.push(index, x, log, logMass);
  }

  /** Appends nodes in one direction, past `until`, and then until the integrand is negligible and falling. */
  private march(
    logF: LogFunction,
    coordinate: Coordinate,
    list: NodeList,
    direction: number,
    until: number,
  ): void {
    for (let last = list.length - 1; Math.abs(list.index(last)) < FARTHEST_INDEX; last++) {
      const index = list.index(last) + direction;
      this.sample(logF, coordinate, index, list);
      const logMass = list.logMass(last + 1);
      if (direction * (index - until) > 1 && logMass <= this.cutoff && logMass <= list.logMass(last)) return;
    }
    throw new AccuracyError("a tail is too heavy to integrate");
  }

  private cover(logF: LogFunction, coordinate: Coordinate): void {
    const { nodes, spare } = this;
    const [lowest, highest] = [coordinate.lowest / this.step, coordinate.highest / this.step];
    nodes.length = spare.length = 0;
    this.sample(logF, coordinate, Math.round(highest), spare);
    this.march(logF, coordinate, spare, -1, lowest);
    for (let i = spare.length - 1; i >= 0; i--) nodes.take(spare, i, 1);
    this.march(logF, coordinate, nodes, 1, highest);
  }

  /** Whether node `i` is a local maximum so steep that a peak which matters could hide beside it. */
  private mayHidePeak(i: number, cutoff: number): boolean {
    const { nodes } = this;
    if (i === 0 || i === nodes.length - 1) return false;
    const here = nodes.logMass(i);
    const before = nodes.logMass(i - 1);
    const after = nodes.logMass(i + 1);
    if (here < before || here < after) return false;
    const fall = here - Math.min(before, after);
    return fall > DROP && fall < Infinity && here + fall / 4 > cutoff;
  }

  /** Halves the step wherever the integrand matters, and forgets the rest. */
  private halve(logF: LogFunction, coordinate: Coordinate): void {
    const { nodes, spare: finer, cutoff } = this;
    this.step /= 2;
    finer.length = 0;
    let leftMatters = false;
    let lastTaken = -1;
    for (let i = 0; i < nodes.length; i++) {
      const matters = nodes.logMass(i) > cutoff || this.mayHidePeak(i, cutoff);
      if (i > 0 && (leftMatters || matters) && nodes.index(i) - nodes.index(i - 1) === 1) {
        if (lastTaken !== i - 1) finer.take(nodes, i - 1, 2);
        this.sample(logF, coordinate, 2 * nodes.index(i) - 1, finer);
        finer.take(nodes, i, 2);
        lastTaken = i;
      }
      leftMatters = matters;
    }
    this.nodes = finer;
    this.spare = nodes;
  }

  /** The logarithm of the integral, once coarser rules on the same nodes agree with it. */
  private settled(longest: number): number | undefined {
    const { nodes, peak, cutoff } = this;
    if (peak === -Infinity) return -Infinity;
    if (this.step > longest) return undefined;
    const sum = new CheckedSum();
    for (let i = 0; i < nodes.length; i++) {
      const logMass = nodes.logMass(i);
      if (logMass <= cutoff && peak > this.logFloor && this.mayHidePeak(i, cutoff)) return undefined;
      sum.add(nodes.index(i), Math.exp(logMass - peak));
    }
    // Rounding in a huge logarithm blurs its exponential, and no step can do better than that.
    const blur = sum.total * Math.abs(peak) * 8 * Number.EPSILON;
    const slack = blur + Math.exp(this.logFloor - peak) / this.step;
    return sum.isSettled(slack) ? peak + Math.log(sum.total * this.step) : undefined;
  }
}

/** Integrals nest, so each takes a rule of its own from here and puts it back. */
const idle: Trapezoid[] = [];

/**
 * The logarithm of the integral of exp(logF) over the real line, by the trapezoid rule in the landmarks' coordinate,
 * to about ten digits. `logF` must be smooth; its peaks need not be at the landmarks. Errors below `floor` are accepted.
 */
export function integrate(logF: LogFunction, landmarks: readonly Landmark[], floor = 0): number {
  const rule = idle.pop() ?? new Trapezoid();
  const logTotal = rule.run(logF, coordinateFor(landmarks), floor);
  idle.push(rule);
  return logTotal;
}

/** The same integral, with its nodes. */
export function quadrature(logF: LogFunction, landmarks: readonly Landmark[]): Quadrature {
  const rule = idle.pop() ?? new Trapezoid();
  const coordinate = coordinateFor(landmarks);
  const scales = landmarks.map(({ scale }) => scale);
  const isDisparate = Math.max(...scales) > DISPARITY * Math.min(...scales);
  const logTotal = rule.run(logF, coordinate, 0, isDisparate ? LONGEST_STEP / 2 : LONGEST_STEP);
  idle.push(rule);
  return { logTotal, nodes: rule.nodes.toArray(), step: rule.step, coordinate };
}
