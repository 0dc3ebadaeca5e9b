import type { Partner } from "../contrasts/branches";
import { type Distribution, logDensity } from "../distributions/distribution";
import { gaussRule } from "../numerics/gauss";
import { DROP, type Panels, panelsFor, type Terrain } from "./panels";
import { outcomeSpread } from "./sampling";
import { observe, treatmentPosterior, type Trial } from "./trial";
import type { Span } from "./types";

/** A posterior as weighted normals or points, from `first` to `last`, which each outcome rewrites in place. */
export interface Atoms {
  readonly first: number;
  readonly last: number;
  readonly weights: Float64Array;
  readonly centres: Float64Array;
  readonly variances?: Float64Array;
  /** Returns the logarithm of the evidence, less a term that is the same for every prior. */
  observe(outcome: number): number;
}

/** The corners of the least concave function that lies above some points. */
function upperHull(x: Float64Array, y: Float64Array): number[] {
  const corners: number[] = [];
  for (let next = 0; next < x.length; next++) {
    while (corners.length > 1) {
      const a = corners[corners.length - 2]!;
      const b = corners[corners.length - 1]!;
      if ((y[b]! - y[a]!) * (x[next]! - x[a]!) > (y[next]! - y[a]!) * (x[b]! - x[a]!)) break;
      corners.pop();
    }
    corners.push(next);
  }
  return corners;
}

/**
 * The control's posterior under any prior, on nodes that serve every outcome. A further unit of outcome adds a
 * multiple of θ to the log likelihood, so the prior is evaluated once. The hull of the log weights shows which nodes
 * matter, even when the posterior has several modes.
 */
export class Lattice implements Atoms {
  first = 0;
  last = 0;
  readonly centres: Float64Array;
  readonly weights: Float64Array;
  private readonly offsets: Float64Array;
  private readonly logs: Float64Array;
  private readonly envelope: Float64Array;
  private readonly corners: number[];
  /** Of the hull, after each corner but the last. */
  private readonly slopes: Float64Array;

  constructor(
    { prior, likelihoods: [, likelihood] }: Terrain,
    private readonly panels: Panels,
    private readonly middle: number,
    private readonly tiltPerUnit: number,
  ) {
    const { points, weights } = gaussRule(panels.edges);
    const { centre } = likelihood.landmark;
    this.centres = points;
    this.offsets = points.map((theta) => theta - centre);
    this.logs = points.map(
      (theta, node) => Math.log(weights[node]!) + logDensity(prior, theta) + likelihood.logAt(theta),
    );
    this.weights = weights;
    this.corners = upperHull(this.offsets, this.logs);
    this.envelope = this.logs.slice();
    this.slopes = new Float64Array(this.corners.length - 1).map((_, corner) => this.bridge(corner));
  }

  /** Draws the envelope from a corner to the next, and returns its slope. */
  private bridge(corner: number): number {
    const { offsets, logs, envelope } = this;
    const from = this.corners[corner]!;
    const to = this.corners[corner + 1]!;
    const slope = (logs[to]! - logs[from]!) / (offsets[to]! - offsets[from]!);
    for (let node = from + 1; node < to; node++)
      envelope[node] = logs[from]! + slope * (offsets[node]! - offsets[from]!);
    return slope;
  }

  /** Whether the last posterior lies wholly on the nodes. */
  get isWhole(): boolean {
    const { isOpen } = this.panels;
    return !(isOpen[0] && this.first === 0) && !(isOpen[1] && this.last === this.logs.length - 1);
  }

  observe(outcome: number): number {
    const { offsets, logs, envelope, weights, slopes } = this;
    const tilt = (outcome - this.middle) * this.tiltPerUnit;
    let corner = 0;
    for (let high = slopes.length; corner < high;) {
      const halfway = (corner + high) >> 1;
      if (slopes[halfway]! + tilt > 0) corner = halfway + 1;
      else high = halfway;
    }
    let first = this.corners[corner]!;
    let last = first;
    const peak = logs[first]! + tilt * offsets[first]!;
    const floor = peak - DROP;
    while (first > 0 && envelope[first - 1]! + tilt * offsets[first - 1]! > floor) first--;
    while (last < logs.length - 1 && envelope[last + 1]! + tilt * offsets[last + 1]! > floor) last++;

    let total = 0;
    for (let node = first; node <= last; node++)
      total += weights[node] = Math.exp(logs[node]! + tilt * offsets[node]! - peak);
    const scale = 1 / total;
    for (let node = first; node <= last; node++) weights[node]! *= scale;
    this.first = first;
    this.last = last;
    return peak + Math.log(total);
  }
}

/** Where the likelihood of no events, or of nothing but events, turns in either arm. */
function coreOf(trial: Trial, partner: Partner): Span {
  const { endpoint, control, treatment } = trial;
  const turns = (end: "none" | "all") => {
    const outcomeOf = (size: typeof control) => (end === "none" ? 0 : outcomeSpread(endpoint, size!, 0).most);
    if (outcomeOf(control) === Infinity) return [Infinity];
    const own = observe(endpoint, control!, outcomeOf(control)).likelihood.landmark.centre;
    const others = treatmentPosterior(trial, outcomeOf(treatment)).flatMap(({ component }) => {
      const { centre } = component.landmarks[0]!;
      // A ratio shifts the treatment's scale against the control's.
      return [centre, 2 * centre - partner.at(centre)].filter(Number.isFinite);
    });
    return [own, ...others];
  };
  return { from: Math.min(...turns("none")), to: Math.max(...turns("all")) };
}

/** For control outcomes within `span`. Absent where the posteriors are too narrow for the ground that they cover. */
export function latticeFor(
  trial: Trial,
  prior: Distribution,
  span: Span,
  partner: Partner,
): Lattice | undefined {
  const { endpoint } = trial;
  const halfway = (span.from + span.to) / 2;
  const middle = endpoint.discrete ? Math.round(halfway) : halfway;
  const at = (outcome: number) => observe(endpoint, trial.control!, outcome);
  const terrain: Terrain = {
    prior,
    likelihoods: [at(span.from).likelihood, at(middle).likelihood, at(span.to).likelihood],
    treatment: treatmentPosterior(trial, 0),
    partner,
    core: endpoint.discrete ? coreOf(trial, partner) : undefined,
  };
  const panels = panelsFor(terrain);
  return panels && new Lattice(terrain, panels, middle, endpoint.discrete ? 1 : 1 / at(middle).linkVariance);
}
