import { AccuracyError } from "../numerics/accuracy-error";
import type { Landmark } from "../numerics/coordinate";
import type { LogFunction, Quadrature } from "../numerics/quadrature";
import { solveIncreasing } from "../numerics/solve";
import { indexSampler, type Random } from "../numerics/random";

/** With this many cells to a quadrature's step, a bell's tail probabilities are right to a few parts in 10,000. */
const CELLS = 4;
/** In logs. No draw will fall in a cell this light. */
const NEVER = 17;
const MOST_PROPOSALS = 10_000;

/** Draws from a density that a quadrature has mapped, taking its logarithm as straight within each small cell. */
export function tableSampler(
  logF: LogFunction,
  { nodes, step, coordinate, logTotal }: Quadrature,
): (random: Random) => number {
  const width = step / CELLS;
  const logMassAt = (u: number) => {
    const x = coordinate.toX(u);
    return Math.log(coordinate.slope) + logF(x);
  };
  const cells: { start: number; rise: number; logMass: number }[] = [];
  for (let i = 1; i < nodes.length; i++) {
    const [left, right] = [nodes[i - 1]!, nodes[i]!];
    if (right.index - left.index > 1 || Math.max(left.logMass, right.logMass) < logTotal - NEVER) continue;
    for (let cell = 0, before = left.logMass; cell < CELLS; cell++) {
      const start = left.index * step + cell * width;
      const after = cell === CELLS - 1 ? right.logMass : logMassAt(start + width);
      const rise = after - before || Number.EPSILON;
      const share = -Math.expm1(-Math.abs(rise)) / Math.abs(rise);
      if (Number.isFinite(rise))
        cells.push({ start, rise, logMass: Math.max(before, after) + Math.log(share) });
      before = after;
    }
  }
  const pick = indexSampler(cells.map(({ logMass }) => logMass));
  return (random) => {
    const { start, rise } = cells[pick(random)]!;
    const fall = -Math.abs(rise);
    const fromHighEnd = Math.min(Math.log1p(random.uniform() * Math.expm1(fall)) / fall, 1);
    return coordinate.toX(start + width * (rise > 0 ? 1 - fromHighEnd : fromHighEnd));
  };
}

/** Rejection sampling: proposes values until one is accepted. */
export function firstAccepted(
  propose: () => number,
  logAcceptance: (value: number) => number,
  random: Random,
): number {
  for (let count = 0; count < MOST_PROPOSALS; count++) {
    const value = propose();
    if (random.exponential() >= -logAcceptance(value)) return value;
  }
  throw new AccuracyError("a hazard could not be drawn from its posterior");
}

/** An exact draw from a log-concave density, by rejection under a tangent on each side of its peak. */
export function drawConcave(
  logF: LogFunction,
  slopeAt: (x: number) => number,
  guess: Landmark,
  random: Random,
): number {
  const peak = solveIncreasing((x) => -slopeAt(x) * guess.scale, guess, 0.5);
  // A tangent is tight where its slope is within a factor e of the reciprocal of its distance from the peak.
  const touching = (side: number) => {
    const distanceAt = (logShare: number) => side * guess.scale * Math.exp(logShare);
    const steepness = (logShare: number) => {
      const distance = distanceAt(logShare);
      const log = Math.log(Math.max(-slopeAt(peak + distance) * distance, 1e-9));
      return Math.abs(log) < 1 ? 0 : log;
    };
    return peak + distanceAt(solveIncreasing(steepness, { centre: 0, scale: 0.5 }));
  };
  const left = touching(-1);
  const right = touching(1);
  const rise = slopeAt(left);
  const fall = -slopeAt(right);
  if (!(rise > 0 && fall > 0)) throw new AccuracyError("a hazard's posterior could not be bounded");
  const atLeft = logF(left);
  const atRight = logF(right);
  // The tangents meet here. It is placed from the steeper one, which rounding would otherwise lift or sink.
  const apex =
    rise > fall
      ? left + (atRight - atLeft + fall * (right - left)) / (rise + fall)
      : right - (atLeft - atRight + rise * (right - left)) / (rise + fall);
  const top = rise > fall ? atLeft + rise * (apex - left) : atRight + fall * (right - apex);
  const leftShare = fall / (rise + fall);
  return firstAccepted(
    () => apex + random.exponential() / (random.uniform() <= leftShare ? -rise : fall),
    (x) => logF(x) - top + (x < apex ? rise * (apex - x) : fall * (x - apex)),
    random,
  );
}
