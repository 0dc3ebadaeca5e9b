import { AccuracyError } from "../numerics/accuracy-error";
import { CheckedSum } from "../numerics/checked-sum";
import { quadrature } from "../numerics/quadrature";
import { sum } from "../numerics/special";
import type { Absent, Component, Decays, Maybe, Moments, Side } from "./component";
import type { Distribution } from "./distribution";
import { type Quantity, valueOf } from "./quantity";
import { HEAVY_TAILS } from "./student";
import { Tabulated } from "./tabulated";

const TOO_SLOW: Absent = { reason: "It exists, but rests on tails too long to integrate accurately." };
/** An integrand that falls more slowly than |θ|^−(1 + this) is not within the integrator's range. */
const SLOWEST_MARGIN = 0.25;
/** The same where an exponential just cancels the density's fall, and rounding soon hides what is left. */
const SLOWEST_CANCELLED = 3;

const isNumber = (value: Maybe): value is number => typeof value === "number";

/** Applies `formula` to figures that all exist; else passes on the reason why one does not. */
export function combine(figures: Maybe[], formula: (...values: number[]) => number): Maybe {
  return figures.find((figure) => !isNumber(figure)) ?? formula(...figures.filter(isNumber));
}

/** Why a moment of the given order cannot be had, if its tail on one side prevents it. */
function obstacle(decays: Decays, { scale, exponent }: Quantity, order: number, side: Side, slowest: number) {
  const grows = side === "below" ? exponent <= 0 : exponent >= 0 && !scale.boundedAbove;
  if (!grows) return undefined;
  const { rate, power } = decays[side];
  const spareRate = rate - order * Math.abs(exponent);
  if (spareRate > 0) return undefined;
  const margin = power - 1 - (exponent === 0 ? order : 0);
  if (spareRate < 0 || margin <= 0) return HEAVY_TAILS;
  return margin < slowest ? TOO_SLOW : undefined;
}

/**
 * E[deviation] and E[deviation²]. The nodes are chosen for density · (1 + z²)^(order / 2), with z the deviation in
 * units of `spread`, so that they reach as far into the tails as the moment of that order needs.
 */
function deviations(component: Component, quantity: Quantity, origin: number, spread: number, order: number) {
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
  let [first, second] = [0, 0];
  for (const { x, logMass } of nodes) {
    const z = standardize(distanceAt(x));
    const share = Math.exp(logMass - logTotal);
    const sine = Math.sign(z) / Math.sqrt(1 + 1 / (z * z));
    first += order === 1 ? share * sine : (share * sine) / Math.sqrt(1 + z * z);
    second += share * sine * sine;
  }
  const unit = step * Math.exp(logTotal + Math.log(spread));
  return { first: first * unit, second: second * unit * spread };
}

/** Past this many spreads, a standard deviation comes from tails that hide the mean from the same nodes. */
const WIDEST_SHARED = 3;

/** Computes something that rests on the moment of this order, unless the tails prevent it. */
export function ifItExists<Value>(
  { decays }: Pick<Component, "decays">,
  quantity: Quantity,
  order: number,
  compute: () => Value,
  slowest = SLOWEST_MARGIN,
): Value | Absent {
  try {
    return (
      obstacle(decays, quantity, order, "below", slowest) ??
      obstacle(decays, quantity, order, "above", slowest) ??
      compute()
    );
  } catch (error) {
    if (error instanceof AccuracyError) return TOO_SLOW;
    throw error;
  }
}

/** No node at the end of a rule may hold more of an integral than this. */
const END_SHARE = 1e-9;

/** Most moments can be read off the nodes that a tabulated distribution already has. */
function fromOwnNodes(
  { quadrature: { nodes, logTotal, step } }: Tabulated,
  quantity: Quantity,
): Moments | undefined {
  if (nodes.at(-1)!.index - nodes[0]!.index >= nodes.length) return undefined;
  const values: number[] = [];
  const masses: number[] = [];
  let [mean, total] = [0, 0];
  for (let i = 0; i < nodes.length; i++) {
    values.push(valueOf(quantity, nodes[i]!.x));
    masses.push(step * Math.exp(nodes[i]!.logMass - logTotal));
    mean += masses[i]! * values[i]!;
    total += masses[i]!;
  }
  mean /= total;
  const check = new CheckedSum();
  let atEnds = 0;
  for (let i = 0; i < nodes.length; i++) {
    const square = masses[i]! * (values[i]! - mean) ** 2;
    check.add(i, square);
    if (i === 0 || i === nodes.length - 1) atEnds += square;
  }
  const variance = check.total;
  const isRight = check.isSettled() && atEnds < END_SHARE * variance && variance > (1e-6 * mean) ** 2;
  return isRight ? { mean, variance } : undefined;
}

function integrateMoments(component: Component, quantity: Quantity): Moments {
  const { scale, exponent } = quantity;
  const attempt = <Value>(order: number, compute: () => Value) =>
    ifItExists(component, quantity, order, compute, exponent === 0 ? SLOWEST_MARGIN : SLOWEST_CANCELLED);
  const own =
    component instanceof Tabulated ? attempt(2, () => fromOwnNodes(component, quantity)) : undefined;
  if (own && "mean" in own) return own;
  const bulk = component.landmarks[0]!;
  if (bulk.scale === 0) return { mean: valueOf(quantity, bulk.centre), variance: 0 };
  const reach = exponent === 0 && !scale.boundedAbove ? bulk.scale : Math.min(bulk.scale, 1);
  const spread = (scale.at(bulk.centre + reach) - scale.at(bulk.centre - reach)) / 2;
  const start = (exponent || 1) * scale.at(bulk.centre);

  // An exponential's deviations are relative to exp(origin), which keeps tiny and huge values accurate.
  const unitAt = (origin: number) => (exponent === 0 ? 1 : Math.exp(origin));
  const originAt = (shift: number) => start + (exponent === 0 ? shift : Math.log1p(shift));
  const meanAt = (origin: number) => (exponent === 0 ? origin : Math.exp(origin));

  const both = attempt(2, () => deviations(component, quantity, start, spread, 2));
  if (
    "second" in both &&
    both.second < (WIDEST_SHARED * spread) ** 2 &&
    both.first ** 2 < 0.8 * both.second
  ) {
    return {
      mean: meanAt(originAt(both.first)),
      variance: unitAt(start) ** 2 * (both.second - both.first ** 2),
    };
  }
  const origin = attempt(1, () => originAt(deviations(component, quantity, start, spread, 1).first));
  if (!isNumber(origin)) return { mean: origin, variance: origin };
  return {
    mean: meanAt(origin),
    variance: attempt(2, () =>
      Number.isFinite(origin)
        ? unitAt(origin) ** 2 * deviations(component, quantity, origin, spread, 2).second
        : Infinity,
    ),
  };
}

/** One component's moments serve several summaries: its own part's, the whole posterior's and the contrast's. */
const integrated = new WeakMap<Component, Map<Quantity, Moments>>();

function momentsOnce(component: Component, quantity: Quantity): Moments {
  const known = integrated.get(component) ?? new Map<Quantity, Moments>();
  const moments =
    known.get(quantity) ?? component.moments?.(quantity) ?? integrateMoments(component, quantity);
  integrated.set(component, known.set(quantity, moments));
  return moments;
}

export function momentsOf(distribution: Distribution, quantity: Quantity): Moments {
  const weights = distribution.map(({ logWeight }) => Math.exp(logWeight));
  const parts = distribution.map(
    ({ component }) =>
      (component.conjugate && component.moments?.(quantity)) ?? momentsOnce(component, quantity),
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
