import { familyOf } from "../distributions/from-spec";
import { exceeds } from "../report/inference";
import type { Borrowing, Criterion, PriorSpec, ProperSpec } from "../schema/types";
import { indexSampler, type Random } from "../numerics/random";
import { logistic } from "../numerics/special";
import { mainCriteria } from "./nulls";
import type { Conduct, Sizes, TrueValue, Truth } from "./types";

/** Some trials of one kind. Their outcomes depend on nothing but the design and this. */
export type Batch = {
  sizes: Sizes;
  conduct?: Conduct;
  truth: Truth;
  /** The prior to judge them under, if any, and whether to judge them without borrowing too. */
  borrowing?: Borrowing;
  compares: boolean;
  /** The number of the first trial, which with the seed decides its random numbers. */
  first: number;
  count: number;
};

/** For each trial of a batch: its strength under each prior that was asked for, its events and its duration. */
export type Outcomes = Record<"own" | "alone" | "events" | "duration", number[]>;

/** Draws and judges the trials of a design that cannot be summed over. */
export type Simulator = {
  /** The true control value at which there is no drift. */
  history?: number;
  /** The prior of the same trial without borrowing, where it is one distribution. */
  comparison?: PriorSpec;
  /** The variance of a control arm's estimate on the link scale, which sizes a setting's range. */
  variance: number;
  notes: string[];
  run: (batch: Batch) => Outcomes;
};

/**
 * The lowest posterior probability among the main criteria, or 0 if another criterion fails. A trial succeeds when
 * this exceeds the main bound, so one simulation serves any bound.
 */
export function strengthOf(success: Criterion[]): (probabilities: number[]) => number {
  const main = mainCriteria(success);
  return (probabilities) =>
    Math.min(
      ...probabilities.map((probability, index) =>
        main.includes(index) ? probability : Number(exceeds(probability, success[index]!.probability)),
      ),
    );
}

function drawFrom(spec: ProperSpec, random: Random): number {
  if (spec.family === "mixture") {
    const pick = indexSampler(spec.components.map(({ weight }) => Math.log(weight)));
    return drawFrom(spec.components[pick(random)]!, random);
  }
  if (spec.family === "normal") return spec.mean + spec.sd * random.normal();
  if (spec.family === "beta") return logistic(random.logGamma(spec.a) - random.logGamma(spec.b));
  return Math.exp(random.logGamma(spec.shape)) * (spec.scale ?? 1 / spec.rate!);
}

/** One trial's true value. A normal belief about a ratio is about its logarithm. */
export function drawTruth(value: TrueValue, random: Random, isRatio = false): number {
  if (typeof value === "number") return value;
  const drawn = drawFrom(value, random);
  return isRatio && familyOf(value) === "normal" ? Math.exp(drawn) : drawn;
}
