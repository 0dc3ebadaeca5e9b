import type { Component, Decays, Moments, Side } from "../../distributions/component";
import { only } from "../../distributions/distribution";
import { combine, ifItExists, momentsOf } from "../../distributions/moments";
import { PROBABILITY, type Quantity, RATE, THETA } from "../../distributions/quantity";
import type { Tabulated } from "../../distributions/tabulated";
import type { Landmark } from "../../numerics/coordinate";
import { interpolate } from "../../numerics/interpolate";
import type { LogFunction } from "../../numerics/quadrature";
import { type MetaAnalysis, predictiveAt } from "./meta-analysis";
import type { Node } from "./rule";

/** Below this squared coefficient of variation, a variance would lose its digits as a difference of moments. */
const LEAST_VARIATION = 0.01;

/** The mean and variance of the population mean, or with `spread` of a new study's true value. */
export function linkMoments(model: MetaAnalysis, spread: 0 | 1): { mean: number; variance: number } {
  const average = (value: (node: Node) => number) =>
    model.nodes.reduce((total, node) => total + model.shareOf(node) * value(node), 0);
  const origin = model.nodes[0]!.slice.mean;
  const mean = origin + average(({ slice }) => slice.mean - origin);
  return {
    mean,
    variance: average(({ tau, slice }) => slice.variance + (slice.mean - mean) ** 2 + spread * tau * tau),
  };
}

/** The mean and variance of the exponential of the same. They can rest on heterogeneities far above the posterior's mass. */
export function rateMoments(model: MetaAnalysis, spread: 0 | 1, table: Tabulated): Moments {
  const logMoment = (order: number) =>
    ifItExists(table, RATE, order, () =>
      model.logExpectation(
        ({ tau, logSlope, slice }) =>
          logSlope + model.prior.logAt(tau, spread * order) + slice.logEvidence + slice.logGrowth(order),
      ),
    );
  const first = logMoment(1);
  const variation = combine([first, logMoment(2)], (one, two) => Math.expm1(two - 2 * one));
  if (typeof variation === "number" && variation < LEAST_VARIATION) return momentsOf(only(table), RATE);
  return {
    mean: combine([first], Math.exp),
    variance: combine([first, variation], (one, relative) => Math.exp(2 * one) * relative),
  };
}

/** The true value of a new study, given the history. */
export class Predictive implements Component {
  readonly decays: Decays;
  readonly bulk: Tabulated;
  readonly resolution = 1e-10;
  private readonly exact: LogFunction;
  private ofRate?: Moments;

  constructor(private readonly model: MetaAnalysis) {
    const decay = model.prior.predictiveDecay(model.peaked);
    this.decays = { below: decay, above: decay };
    this.bulk = model.marginal((slice) => slice.predictive, this.decays);
    const [landmark] = this.landmarks;
    this.exact = interpolate(
      (theta) =>
        model.logExpectation(predictiveAt(theta), model.prior.mostFor(Math.abs(theta - landmark!.centre))),
      landmark!,
      model.prior.isHeavy ? 1.3 : 1,
    );
  }

  get landmarks(): Landmark[] {
    return this.bulk.landmarks;
  }

  /** As accurate far in the tails, where conflicting data can put the posterior, as at the centre. */
  logDensity(theta: number): number {
    return this.exact(theta);
  }

  tail(theta: number, side: Side): number {
    return this.bulk.tail(theta, side);
  }

  moments(quantity: Quantity): Moments | undefined {
    if (quantity === PROBABILITY) return momentsOf(only(this.bulk), quantity);
    if (quantity === RATE) return (this.ofRate ??= rateMoments(this.model, 1, this.bulk));
    if (quantity !== THETA) return undefined;
    const { mean, variance } = linkMoments(this.model, 1);
    return {
      mean: ifItExists(this, THETA, 1, () => mean),
      variance: ifItExists(this, THETA, 2, () => variance),
    };
  }
}
