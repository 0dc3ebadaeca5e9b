import type { Component, Decays, Moments, Side } from "../../distributions/component";
import { only } from "../../distributions/distribution";
import { combine, ifItExists, momentsOf } from "../../distributions/moments";
import { LINK_SCALE, PROBABILITY, type Quantity, THETA } from "../../distributions/quantity";
import type { Tabulated } from "../../distributions/tabulated";
import type { Landmark } from "../../numerics/coordinate";
import { interpolate } from "../../numerics/interpolate";
import type { LogFunction } from "../../numerics/quadrature";
import { type MetaAnalysis, predictiveAt } from "./meta-analysis";
import type { Node } from "./rule";

/** Below this squared coefficient of variation, a variance would lose its digits as a difference of moments. */
const LEAST_VARIATION = 0.01;
/** A probability's variance can rest on the far tails when it is below this. */
const LEAST_VARIANCE = 0.002;
const POINTED = 8;

/** The true value of a new study, given the history. */
export class Predictive implements Component {
  readonly decays: Decays;
  readonly bulk: Tabulated;
  readonly landmarks: Landmark[];
  readonly resolution = 1e-10;
  private readonly exact: LogFunction;

  constructor(private readonly model: MetaAnalysis) {
    const decay = model.prior.predictiveDecay(model.peaked);
    this.decays = { below: decay, above: decay };
    this.bulk = model.marginal((slice) => slice.predictive, this.decays);
    // A very precise study gives a peak whose tip is far narrower than its shoulders.
    const { tau, slice } = model.nodes[0]!;
    const tip = { centre: slice.mean, scale: Math.sqrt(slice.variance + tau * tau) };
    const modes = this.bulk.landmarks;
    const isPointed = POINTED * tip.scale < modes[0]!.scale;
    this.landmarks = isPointed ? [...modes, tip] : modes;
    const landmark = isPointed ? tip : modes[0]!;
    this.exact = interpolate(
      (theta) =>
        model.logExpectation(predictiveAt(theta), model.prior.mostFor(Math.abs(theta - landmark.centre))),
      landmark,
      model.prior.isHeavy ? 1.3 : 1,
    );
  }

  /** As accurate far in the tails, where conflicting data can put the posterior, as at the centre. */
  logDensity(theta: number): number {
    return this.exact(theta);
  }

  tail(theta: number, side: Side): number {
    return this.bulk.tail(theta, side);
  }

  moments(quantity: Quantity): Moments | undefined {
    if (quantity.scale === LINK_SCALE)
      return quantity.exponent === 0 ? this.ofLink() : this.ofExponential(quantity);
    if (quantity !== PROBABILITY) return undefined;
    const moments = momentsOf(only(this.bulk), quantity);
    return typeof moments.variance === "number" && moments.variance > LEAST_VARIANCE ? moments : undefined;
  }

  private ofLink(): Moments {
    const { model } = this;
    const average = (value: (node: Node) => number) =>
      model.nodes.reduce((total, node) => total + model.shareOf(node) * value(node), 0);
    const origin = this.landmarks[0]!.centre;
    const mean = origin + average(({ slice }) => slice.mean - origin);
    return {
      mean: ifItExists(this, THETA, 1, () => mean),
      variance: ifItExists(this, THETA, 2, () =>
        average(({ tau, slice }) => slice.variance + (slice.mean - mean) ** 2 + tau * tau),
      ),
    };
  }

  /** A rate's moments can rest on heterogeneities far above the posterior's mass. */
  private ofExponential(quantity: Quantity): Moments | undefined {
    const { model } = this;
    const logMoment = (order: number) =>
      ifItExists(this, quantity, order, () =>
        model.logExpectation(
          ({ tau, logSlope, slice }) =>
            logSlope +
            model.prior.logAt(tau, order) +
            slice.logEvidence +
            slice.logGrowth(quantity.exponent * order),
        ),
      );
    const first = logMoment(1);
    const variation = combine([first, logMoment(2)], (one, two) => Math.expm1(two - 2 * one));
    if (typeof variation === "number" && variation < LEAST_VARIATION) return undefined;
    return {
      mean: combine([first], Math.exp),
      variance: combine([first, variation], (one, relative) => Math.exp(2 * one) * relative),
    };
  }
}
