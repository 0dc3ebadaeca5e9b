import { type Distribution, update } from "../distributions/distribution";
import type { Normal } from "../distributions/normal";
import { valueOf } from "../distributions/quantity";
import type { Endpoint } from "../endpoints/endpoint";
import { gaussRule, type Rule } from "../numerics/gauss";
import { quickNormalBelow } from "../numerics/normal-table";
import { LOG_SQRT_2PI } from "../numerics/special";
import type { ArmSize } from "../schema/types";
import { Ladder } from "./ladder";
import { observe } from "./trial";
import type { Span } from "./types";

/** An arm's true parameter on the link scale, or a distribution of it. */
export type TrueParameter = number | Distribution;

/** How one arm's outcome is distributed, given the last truth that was assumed. */
export interface Sampling {
  /** Under the truths that it was made for, outcomes beyond this have a probability below 1e-10. */
  readonly span: Span;
  assume(truth: TrueParameter): void;
  between(lower: number, upper: number): number;
  /** The mean of a function of the rule's points, which is given their positions. */
  average(rule: Rule, value: (position: number) => number): number;
  /** A rule fine enough for any smooth function of the outcome. */
  rule(): Rule;
}

/** In standard deviations. */
const REACH = 6.4;
/** Few events are skewed, and need this many more. */
const SKEW = 12;

class CountSampling implements Sampling {
  private readonly ladder: Ladder;
  private total = NaN;
  /** The mass below each number of events. */
  private readonly before: Float64Array;
  private isSummed = false;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly size: ArmSize,
    readonly span: Span,
  ) {
    this.ladder = new Ladder(size, span.to);
    this.before = new Float64Array(span.to + 2);
  }

  assume(truth: TrueParameter): void {
    const { ladder, span } = this;
    this.isSummed = false;
    if (typeof truth === "number") {
      this.total = ladder.spread(truth);
      return;
    }
    [ladder.first, ladder.last, this.total] = [span.from, span.to, 1];
    for (let events = span.from; events <= span.to; events++) {
      const { likelihood } = observe(this.endpoint, this.size, events);
      ladder.masses[events] = Math.exp(update(truth, likelihood).logEvidence);
    }
  }

  private sum(): void {
    const { masses, first, last } = this.ladder;
    const { before } = this;
    let sum = (before[first] = 0);
    for (let events = first; events <= last; events++) before[events + 1] = sum += masses[events]!;
    this.isSummed = true;
  }

  between(lower: number, upper: number): number {
    if (!this.isSummed) this.sum();
    const { first, last } = this.ladder;
    const { before } = this;
    const from = Math.max(lower, first) | 0;
    const to = Math.min(upper, last) | 0;
    return from > to ? 0 : (before[to + 1]! - before[from]!) / this.total;
  }

  average(_rule: Rule, value: (position: number) => number): number {
    const { masses, first, last } = this.ladder;
    const { from } = this.span;
    let sum = 0;
    for (let events = Math.max(first, from); events <= last; events++)
      sum += masses[events]! * value(events - from);
    return sum / this.total;
  }

  rule(): Rule {
    const points = new Float64Array(this.span.to - this.span.from + 1);
    for (let position = 0; position < points.length; position++) points[position] = this.span.from + position;
    return { points, weights: new Float64Array(points.length).fill(1) };
  }
}

class NormalSampling implements Sampling {
  private parts: { weight: number; mean: number; sd: number }[] = [];

  constructor(
    private readonly se: number,
    readonly span: Span,
  ) {}

  assume(truth: TrueParameter): void {
    this.parts =
      typeof truth === "number"
        ? [{ weight: 1, mean: truth, sd: this.se }]
        : truth.map(({ logWeight, component }) => {
            const { mean, sd } = component as Normal;
            return { weight: Math.exp(logWeight), mean, sd: Math.hypot(sd, this.se) };
          });
  }

  between(lower: number, upper: number): number {
    let sum = 0;
    for (let part = 0; part < this.parts.length && lower < upper; part++) {
      const { weight, mean, sd } = this.parts[part]!;
      // From the nearer tail, so that a small probability keeps its digits.
      const sign = lower > mean ? -1 : 1;
      sum +=
        weight *
        sign *
        (quickNormalBelow((sign * (upper - mean)) / sd) - quickNormalBelow((sign * (lower - mean)) / sd));
    }
    return sum;
  }

  average({ points, weights }: Rule, value: (position: number) => number): number {
    let sum = 0;
    for (const { weight, mean, sd } of this.parts) {
      let own = 0;
      const lowest = mean - REACH * sd;
      let position = 0;
      while (position < points.length && points[position]! < lowest) position++;
      for (; position < points.length; position++) {
        const z = (points[position]! - mean) / sd;
        if (z > REACH) break;
        own += weights[position]! * Math.exp(-0.5 * z * z - LOG_SQRT_2PI) * value(position);
      }
      sum += (weight * own) / sd;
    }
    return sum;
  }

  rule(): Rule {
    const { from, to } = this.span;
    const panels = Math.ceil((to - from) / (2 * this.se));
    return gaussRule(Array.from({ length: panels + 1 }, (_, edge) => from + ((to - from) * edge) / panels));
  }
}

/** Of one arm's outcome, at a value of the parameter on the link scale. */
export function outcomeSpread(endpoint: Endpoint, size: ArmSize, theta: number) {
  const { mean, variance, most } = endpoint.sampling(size, valueOf(endpoint.link.response, theta));
  return { mean, sd: Math.sqrt(variance), most };
}

/** The outcomes that true values within `reach`, on the link scale, can give. */
export function outcomeSpan(endpoint: Endpoint, size: ArmSize, reach: Span): Span {
  const [low, high] = [outcomeSpread(endpoint, size, reach.from), outcomeSpread(endpoint, size, reach.to)];
  const [from, to] = [low.mean - REACH * low.sd, high.mean + REACH * high.sd];
  if (!endpoint.discrete) return { from, to };
  return { from: Math.max(Math.floor(from) - SKEW, 0), to: Math.min(Math.ceil(to) + SKEW, high.most) };
}

export function samplingOf(endpoint: Endpoint, size: ArmSize, reach: Span): Sampling {
  const span = outcomeSpan(endpoint, size, reach);
  return endpoint.discrete
    ? new CountSampling(endpoint, size, span)
    : new NormalSampling(outcomeSpread(endpoint, size, 0).sd, span);
}
