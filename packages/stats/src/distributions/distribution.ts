import { type Start, solveIncreasing } from "../numerics/solve";
import { logSumExp, probit } from "../numerics/special";
import type { Component, Decay, Likelihood, Side } from "./component";
import { Tabulated } from "./tabulated";

/** The weight is kept as a logarithm: a part that is negligible now can dominate after the next update. */
export type Part<Kind = Component> = { logWeight: number; component: Kind };

/** A mixture of components on the link scale. Every prior and posterior is one, but for the flat prior. */
export type Distribution<Kind = Component> = readonly Part<Kind>[];

export const FLAT = "flat";
export type Prior = Distribution | typeof FLAT;

export type Update = { posterior: Distribution; logEvidence: number };

export const only = <Kind>(component: Kind): Distribution<Kind> => [{ logWeight: 0, component }];

/** Whether every component is a beta, gamma or normal. */
export const isConjugate = (distribution: Distribution): boolean =>
  distribution.every(({ component }) => component.conjugate !== undefined);

/** Rescales the weights to sum to one, and drops those that are zero. */
export function normalize<Kind>(parts: Part<Kind>[]): Distribution<Kind> {
  const logTotal = logSumExp(parts.map(({ logWeight }) => logWeight));
  return parts
    .filter(({ logWeight }) => logWeight > -Infinity)
    .map(({ logWeight, component }) => ({ logWeight: logWeight - logTotal, component }));
}

/** Mixes distributions, given the logarithms of weights that need not sum to one. */
export const mix = (...weighted: [number, Distribution][]): Distribution =>
  normalize(
    weighted.flatMap(([logShare, parts]) =>
      parts.map(({ logWeight, component }) => ({ logWeight: logShare + logWeight, component })),
    ),
  );

/** The mixture's average of a probability. Parts too light to change it are not evaluated. */
export function average<Kind>(parts: Distribution<Kind>, probability: (component: Kind) => number): number {
  let total = 0;
  for (const { logWeight, component } of parts) {
    const weight = Math.exp(logWeight);
    if (weight > total * Number.EPSILON) total += weight * probability(component);
  }
  return Math.min(total, 1);
}

export const tail = (distribution: Distribution, theta: number, side: Side): number =>
  average(distribution, (component) => component.tail(theta, side));

export function logDensity(distribution: Distribution, theta: number): number {
  let peak = -Infinity;
  let total = 0;
  for (let i = 0; i < distribution.length; i++) {
    const { logWeight, component } = distribution[i]!;
    const log = logWeight + component.logDensity(theta);
    if (log > peak) {
      total = i === 0 ? 1 : 1 + total * Math.exp(peak - log);
      peak = log;
    } else if (log !== -Infinity) total += Math.exp(log - peak);
  }
  return total === 1 ? peak : peak + Math.log(total);
}

/** Where the heaviest part with any spread lies. The scale is 0 only for a known value. */
export function bulkOf(distribution: Distribution): Start {
  const landmarks = distribution
    .toSorted((a, b) => b.logWeight - a.logWeight)
    .flatMap(({ component }) => component.landmarks);
  return landmarks.find(({ scale }) => scale > 0) ?? landmarks[0]!;
}

/** Inverts a distribution function on the probit scale, where it is nearly a straight line. */
export function invert(tailAt: (x: number, side: Side) => number, probability: number, bulk: Start): number {
  const z = probit(probability);
  const distance =
    probability <= 0.5
      ? (x: number) => probit(tailAt(x, "below")) - z
      : (x: number) => -probit(tailAt(x, "above")) - z;
  return solveIncreasing(distance, { centre: bulk.centre + z * bulk.scale, scale: bulk.scale });
}

/** On the link scale. ±Infinity where tails are so heavy that it lies over 1e34 widths away. */
export function quantile(distribution: Distribution, probability: number): number {
  const bulk = bulkOf(distribution);
  if (bulk.scale === 0) return bulk.centre;
  return invert((theta, side) => tail(distribution, theta, side), probability, bulk);
}

const together = (a: Decay, b: Decay): Decay => ({ rate: a.rate + b.rate, power: a.power + b.power });

function updatePart({ logWeight, component: prior }: Part, likelihood: Likelihood): Part {
  const closed = likelihood.statistic && prior.conjugate?.(likelihood.statistic);
  if (closed) {
    // Bayes' rule holds at every point, so one point gives the evidence.
    const theta = closed.landmarks[0]!.centre;
    const logEvidence = prior.logDensity(theta) + likelihood.logAt(theta) - closed.logDensity(theta);
    return { logWeight: logWeight + logEvidence, component: closed };
  }
  const component = new Tabulated(
    (theta) => prior.logDensity(theta) + likelihood.logAt(theta),
    [...prior.landmarks, likelihood.landmark],
    {
      below: together(prior.decays.below, likelihood.decays.below),
      above: together(prior.decays.above, likelihood.decays.above),
    },
  );
  return { logWeight: logWeight + component.logTotal, component };
}

export function update(prior: Distribution, likelihood: Likelihood): Update {
  const parts = prior.map((part) => updatePart(part, likelihood));
  return { posterior: normalize(parts), logEvidence: logSumExp(parts.map(({ logWeight }) => logWeight)) };
}
