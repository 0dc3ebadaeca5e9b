import { componentFrom } from "../distributions/from-spec";
import { solveDamped } from "../numerics/cholesky";
import { collect } from "../numerics/collect";
import { logSumExp } from "../numerics/special";
import type { ConjugateFamily } from "./families";

export type Member = { logWeight: number; mode: number; logSize: number };

/** A quadrature node of the prior: its probability, its log density, and the two terms of every member's log density. */
export type Point = { mass: number; logDensity: number; distance: number; bend: number };
export type Target = { family: ConjugateFamily; origin: number; points: Point[] };

type Terms = { constant: number; slope: number; bend: number };

const PARAMETERS = 3;
const NUDGE = 1e-5;
/** No step moves a logarithm, or a mode in its own widths, by more than this. */
const LONGEST_STEP = 2;

function termsOf({ family, origin }: Target, mode: number, logSize: number): Terms {
  const size = Math.exp(logSize);
  return {
    constant: componentFrom(family.spec(mode, size)).logDensity(origin),
    slope: family.slope(mode, size, origin),
    bend: family.bend(mode, size, origin),
  };
}

const valueAt = (terms: Terms, point: Point) =>
  terms.constant + terms.slope * point.distance + terms.bend * point.bend;

const change = (to: Terms, from: Terms): Terms => ({
  constant: (to.constant - from.constant) / NUDGE,
  slope: (to.slope - from.slope) / NUDGE,
  bend: (to.bend - from.bend) / NUDGE,
});

/** One mixture, measured against the prior. */
export class Candidate {
  readonly members: Member[];
  /** Kullback–Leibler. */
  readonly divergence: number;
  /** At each point: the prior's log density less the mixture's. */
  readonly residuals: number[] = [];
  /** By point, then member: its share of the density there. */
  private readonly shares: number[] = [];
  private readonly terms: Terms[];

  constructor(
    private readonly target: Target,
    members: Member[],
  ) {
    const logTotal = logSumExp(collect(members, ({ logWeight }) => logWeight));
    this.members = collect(members, ({ logWeight, mode, logSize }) => ({
      logWeight: logWeight - logTotal,
      mode,
      logSize,
    }));
    this.terms = collect(members, ({ mode, logSize }) => termsOf(target, mode, logSize));
    this.divergence = this.measure();
  }

  private measure(): number {
    const { members, terms, shares, residuals } = this;
    const { points } = this.target;
    let divergence = 0;
    for (let i = 0; i < points.length; i++) {
      const point = points[i]!;
      const start = shares.length;
      let peak = -Infinity;
      for (let k = 0; k < members.length; k++) {
        const log = members[k]!.logWeight + valueAt(terms[k]!, point);
        shares.push(log);
        if (log > peak) peak = log;
      }
      let total = 0;
      for (let at = start; at < shares.length; at++)
        total += shares[at] = shares[at] === peak ? 1 : Math.exp(shares[at]! - peak);
      for (let at = start; at < shares.length; at++) shares[at] = shares[at]! / total;
      const residual = point.logDensity - peak - Math.log(total);
      residuals.push(residual);
      // A member that has shrunk onto one node would look better than the prior itself.
      if (residual < -3 && point.mass > 1e-3 * Math.exp(residual + 6)) return Infinity;
      divergence += point.mass * residual;
    }
    return divergence;
  }

  widthOf({ mode, logSize }: Member): number {
    return componentFrom(this.target.family.spec(mode, Math.exp(logSize))).landmarks[0]!.scale;
  }

  /** The member under which the two densities differ most. */
  worst(): Member {
    const { members, shares, residuals } = this;
    const misfits = collect(members, (_, k) =>
      this.target.points.reduce(
        (total, { mass }, i) => total + mass * shares[i * members.length + k]! * residuals[i]! ** 2,
        0,
      ),
    );
    return members[misfits.indexOf(Math.max(...misfits))]!;
  }

  /** Fisher scoring: the next candidate, for a given damping. */
  stepper(): (damping: number) => Candidate {
    const { members, terms, target } = this;
    const widths = collect(members, (member) => this.widthOf(member));
    const slopes: Terms[] = [];
    for (let k = 0; k < members.length; k++) {
      const { mode, logSize } = members[k]!;
      slopes.push(
        change(termsOf(target, mode + NUDGE * widths[k]!, logSize), terms[k]!),
        change(termsOf(target, mode, logSize + NUDGE), terms[k]!),
      );
    }
    const { gradient, information } = this.score(slopes);
    return (damping) => {
      const step = solveDamped(information, gradient, damping);
      const share = Math.min(LONGEST_STEP / Math.max(Math.max(...step), -Math.min(...step)), 1);
      const moved = collect(members, ({ logWeight, mode, logSize }, k) => ({
        logWeight: logWeight + share * step[PARAMETERS * k]!,
        mode: mode + share * step[PARAMETERS * k + 1]! * widths[k]!,
        logSize: logSize + share * step[PARAMETERS * k + 2]!,
      }));
      return new Candidate(target, moved);
    };
  }

  /** The mean and the mean square of the log density's derivatives by each member's weight, mode and size. */
  private score(slopes: Terms[]) {
    const { members, shares } = this;
    const size = PARAMETERS * members.length;
    const weights = collect(members, ({ logWeight }) => Math.exp(logWeight));
    const gradient = zeros(size);
    const scores = zeros(size);
    const information = zeros(size * size);
    const { points } = this.target;
    for (let i = 0; i < points.length; i++) {
      const point = points[i]!;
      for (let k = 0; k < members.length; k++) {
        const share = shares[i * members.length + k]!;
        scores[PARAMETERS * k] = share - weights[k]!;
        scores[PARAMETERS * k + 1] = share * valueAt(slopes[2 * k]!, point);
        scores[PARAMETERS * k + 2] = share * valueAt(slopes[2 * k + 1]!, point);
      }
      for (let row = 0; row < size; row++) {
        const weighted = point.mass * scores[row]!;
        gradient[row]! += weighted;
        for (let column = 0; column <= row; column++)
          information[row * size + column]! += weighted * scores[column]!;
      }
    }
    // Only the ratios of the weights matter, so the first is held still.
    information[0]! += 1;
    return { gradient, information };
  }
}

function zeros(length: number): number[] {
  // Negative zero keeps the array one of floating-point numbers from the start.
  const values: number[] = [];
  for (let i = 0; i < length; i++) values.push(-0);
  return values;
}
