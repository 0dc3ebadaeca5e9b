import { AccuracyError } from "../numerics/accuracy-error";
import { quadrature } from "../numerics/quadrature";
import { sum } from "../numerics/special";
import type { Absent, Component, Maybe, Moments, Side } from "./component";
import type { Distribution } from "./distribution";
import { type Quantity, valueOf } from "./quantity";
import { HEAVY_TAILS } from "./student";

const TOO_SLOW: Absent = { reason: "It exists, but rests on tails too long to integrate accurately." };
/** An integrand that falls more slowly than |θ|^−(1 + this) is not within the integrator's range. */
const SLOWEST_MARGIN = 0.25;

const isNumber = (value: Maybe): value is number => typeof value === "number";

/** Applies `formula` to figures that all exist; else passes on the reason why one does not. */
export function combine(figures: Maybe[], formula: (...values: number[]) => number): Maybe {
  return figures.find((figure) => !isNumber(figure)) ?? formula(...figures.filter(isNumber));
}

/** Why a moment of the given order cannot be had, if its tail on one side prevents it. */
function obstacle(component: Component, { scale, exponent }: Quantity, order: number, side: Side) {
  const grows = side === "below" ? exponent <= 0 : exponent >= 0 && !scale.boundedAbove;
  if (!grows) return undefined;
  const { rate, power } = component.decays[side];
  const spareRate = rate - order * Math.abs(exponent);
  if (spareRate > 0) return undefined;
  const margin = power - 1 - (exponent === 0 ? order : 0);
  if (spareRate < 0 || margin <= 0) return HEAVY_TAILS;
  return margin < SLOWEST_MARGIN ? TOO_SLOW : undefined;
}

/**
 * E[deviation^order], for order 1 or 2. The nodes are chosen for density · (1 + z²)^(order / 2), with z the
 * deviation in units of `spread`, so that they reach as far into the tails as this moment needs.
 */
function centralMoment(
  component: Component,
  quantity: Quantity,
  origin: number,
  spread: number,
  order: number,
) {
  const { scale, exponent } = quantity;
  const distanceAt = (theta: number) => (exponent || 1) * scale.at(theta) - origin;
  const standardize = (distance: number) => (exponent === 0 ? distance : Math.expm1(distance)) / spread;
  const logWeighted = (theta: number) => {
    const distance = distanceAt(theta);
    const overflows = exponent !== 0 && distance > 200;
    const logSize = overflows ? distance - Math.log(spread) : Math.log1p(standardize(distance) ** 2) / 2;
    return component.logDensity(theta) + order * logSize;
  };
  const { nodes, logTotal, step } = quadrature(logWeighted, [...component.landmarks, ...scale.landmarks]);
  let share = 0;
  for (const { x, logMass } of nodes) {
    const z = standardize(distanceAt(x));
    share += Math.exp(logMass - logTotal) * (Math.sign(z) / Math.sqrt(1 + 1 / (z * z))) ** order;
  }
  return share * step * Math.exp(logTotal + order * Math.log(spread));
}

function integrateMoments(component: Component, quantity: Quantity): Moments {
  const { scale, exponent } = quantity;
  const attempt = (order: number, compute: () => number): Maybe => {
    try {
      return (
        obstacle(component, quantity, order, "below") ??
        obstacle(component, quantity, order, "above") ??
        compute()
      );
    } catch (error) {
      if (error instanceof AccuracyError) return TOO_SLOW;
      throw error;
    }
  };
  const bulk = component.landmarks[0]!;
  if (bulk.scale === 0) return { mean: valueOf(quantity, bulk.centre), variance: 0 };
  const reach = exponent === 0 && !scale.boundedAbove ? bulk.scale : Math.min(bulk.scale, 1);
  const spread = (scale.at(bulk.centre + reach) - scale.at(bulk.centre - reach)) / 2;
  const start = (exponent || 1) * scale.at(bulk.centre);

  // An exponential's deviations are relative to exp(origin), which keeps tiny and huge values accurate.
  const origin = attempt(1, () => {
    const shift = centralMoment(component, quantity, start, spread, 1);
    return start + (exponent === 0 ? shift : Math.log1p(shift));
  });
  if (!isNumber(origin)) return { mean: origin, variance: origin };
  const unit = exponent === 0 ? 1 : Math.exp(origin);
  return {
    mean: exponent === 0 ? origin : unit,
    variance: attempt(2, () =>
      Number.isFinite(origin)
        ? unit * unit * centralMoment(component, quantity, origin, spread, 2)
        : Infinity,
    ),
  };
}

export function momentsOf(distribution: Distribution, quantity: Quantity): Moments {
  const weights = distribution.map(({ logWeight }) => Math.exp(logWeight));
  const parts = distribution.map(
    ({ component }) => component.moments?.(quantity) ?? integrateMoments(component, quantity),
  );
  const weigh = (...values: number[]) => sum(values.map((value, index) => weights[index]! * value));
  const mean = combine(
    parts.map((part) => part.mean),
    weigh,
  );
  const squares = parts.map((part) =>
    combine([part.variance, part.mean, mean], (variance, own, overall) =>
      Number.isFinite(overall) ? variance + (own - overall) ** 2 : Infinity,
    ),
  );
  return { mean, variance: combine(squares, weigh) };
}
