import { solveIncreasing } from "./solve";

const GOLDEN = (3 - Math.sqrt(5)) / 2;
const TURN_STEPS = 24;

type Sample = { x: number; value: number };

/** Looks between `left` and `right` for a point on the other side of zero, by golden section from `best`. */
function searchTurn(f: (x: number) => number, left: number, best: Sample, right: number): Sample | undefined {
  const sign = best.value > 0 ? 1 : -1;
  for (let step = 0; step < TURN_STEPS; step++) {
    const toRight = right - best.x > best.x - left;
    const x = best.x + GOLDEN * ((toRight ? right : left) - best.x);
    const next = { x, value: f(x) };
    if (next.value > 0 !== best.value > 0) return next;
    const isCloser = sign * next.value < sign * best.value;
    const edge = isCloser ? best.x : x;
    if (toRight === isCloser) left = edge;
    else right = edge;
    if (isCloser) best = next;
  }
  return undefined;
}

function solveBetween(f: (x: number) => number, left: Sample, right: Sample): number {
  const rise = right.value - left.value;
  const within = (x: number) => Math.min(Math.max(x, left.x), right.x);
  const width = right.x - left.x;
  const start = { centre: left.x - (left.value / rise) * width, scale: width };
  return within(solveIncreasing((x) => f(within(x)) / rise + (x - within(x)) / width, start, 1e-9));
}

/**
 * Every point at which a smooth function changes sign, ascending. `points` ascend and resolve its shape; where it
 * turns close to zero between them, the turn is searched for a pair of crossings. `scan` may stand in for `f` at the points.
 */
export function crossings(f: (x: number) => number, points: number[], scan = f): number[] {
  const samples = points.map((x) => ({ x, value: scan(x) }));
  const turns = samples.slice(1, -1).flatMap((here, index) => {
    const [before, after] = [samples[index]!, samples[index + 2]!];
    const sign = here.value > 0 ? 1 : -1;
    const [fall, rise] = [sign * (before.value - here.value), sign * (after.value - here.value)];
    const mayCross = fall > 0 && rise >= 0 && sign * here.value < Math.max(fall, rise);
    return (mayCross ? searchTurn(f, before.x, here, after.x) : undefined) ?? [];
  });
  const all = [...samples, ...turns].sort((a, b) => a.x - b.x);
  return all
    .slice(1)
    .flatMap((right, index) =>
      right.value > 0 === all[index]!.value > 0 ? [] : [solveBetween(f, all[index]!, right)],
    );
}
