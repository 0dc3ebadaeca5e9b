// The fields of a design that is simulated.
import {
  between,
  fraction,
  LIMITS,
  listOf,
  positive,
  record,
  wholeBetween,
  wholeNumber,
} from "../schema/fields";
import type { Problem } from "../schema/refusal";
import { TIME_LIMITS } from "../schema/time-fields";
import { amountOf, DESIGN_LIMITS } from "./sizes";
import type { Design, Truth } from "./types";

export const DEFAULT_TRIALS = 2000;
/** A pair of curves has about this many truths. */
const CURVE_TRUTHS = 14;

const zeroOrMore = between(0, LIMITS.magnitude);

export const conductSchema = record({
  accrual: zeroOrMore,
  followUp: positive,
  events: wholeNumber(1).optional(),
  cutoff: positive.optional(),
  dropout: zeroOrMore.default(0),
});

export const simulationSchema = record({
  trials: wholeBetween(DESIGN_LIMITS.trials.least, DESIGN_LIMITS.trials.most).default(DEFAULT_TRIALS),
  seed: wholeNumber(0).default(1),
  overlap: fraction.optional(),
});

export const intervalTruthFields = {
  hazards: listOf(zeroOrMore, TIME_LIMITS.cuts + 1).optional(),
  ratios: listOf(positive, TIME_LIMITS.cuts + 1).optional(),
};

function* intervalProblems({ cuts = [], regression }: Design, truth: Truth, at: string): Generator<Problem> {
  for (const [list, single] of [
    ["hazards", "control"],
    ["ratios", "effect"],
  ] as const) {
    const [path, values] = [`${at}.${list}`, truth[list]];
    if (!values) continue;
    if (regression) yield { path, message: `Must be left out in a model with covariates; give ${single}.` };
    else if (truth[single] !== undefined)
      yield { path, message: `Must be left out when ${single} is given.` };
    else if (values.length !== cuts.length + 1)
      yield {
        path,
        message: `Must hold one entry for each interval, and the cuts make ${cuts.length + 1}; got ${values.length}.`,
      };
  }
}

export function* simulationProblems(design: Design): Generator<Problem> {
  const { simulation, conduct, truths, drift, solve } = design;
  const { control, treatment } = design.design;
  if (!simulation) return;
  if (!treatment) return yield { path: "design.treatment", message: "Must be given; it is missing." };
  for (const [index, truth] of truths.entries()) yield* intervalProblems(design, truth, `truths.${index}`);
  if (solve?.sampleSize) yield* intervalProblems(design, solve.sampleSize.truth, "solve.sampleSize.truth");
  if (simulation.overlap !== undefined && !design.regression?.weighting)
    yield { path: "simulation.overlap", message: "Must be left out: the history has no propensity weights." };
  if (!("n" in treatment)) return;
  const size = treatment.n + (control ? amountOf(control) : 0);
  if (conduct?.events !== undefined && conduct.events > size)
    yield {
      path: "conduct.events",
      message: `Must be at most the ${size} participants; got ${conduct.events}.`,
    };
  const simulated = Math.max(truths.length + (drift || solve ? CURVE_TRUTHS : 0), 1);
  const most = Math.floor(DESIGN_LIMITS.simulatedParticipants / size / simulated);
  if (simulation.trials > most)
    yield {
      path: "simulation.trials",
      message: `Must be at most ${most} with these truths and sizes; got ${simulation.trials}.`,
    };
}
